linkleap_library(shell QT Widgets LINKS linkleap_formats linkleap_design linkleap_resources Qt6::Svg Threads::Threads)
