linkleap_library(store QT Core LINKS linkleap_formats Threads::Threads)
