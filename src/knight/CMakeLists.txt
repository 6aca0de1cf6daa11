linkleap_library(knight LINKS linkleap_routes)
