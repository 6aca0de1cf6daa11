linkleap_library(common QT Widgets LINKS linkleap_formats linkleap_resources Qt6::Svg Threads::Threads)
