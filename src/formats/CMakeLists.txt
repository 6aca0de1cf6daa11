linkleap_library(formats QT Core LINKS linkleap_knight linkleap_session)
