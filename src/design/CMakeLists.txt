linkleap_library(design LINKS linkleap_deal)
