linkleap_library(stress QT Core LINKS linkleap_formats)
