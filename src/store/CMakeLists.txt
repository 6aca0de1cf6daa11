linkleap_library(store QT Core LINKS linkleap_design linkleap_formats linkleap_resources Threads::Threads)
