linkleap_library(formats QT Core LINKS linkleap_linkup)
