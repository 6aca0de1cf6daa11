linkleap_library(rules LINKS linkleap_routes)
