linkleap_library(session LINKS linkleap_deal)
