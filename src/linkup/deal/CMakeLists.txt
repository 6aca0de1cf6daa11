linkleap_library(deal LINKS linkleap_solve)
