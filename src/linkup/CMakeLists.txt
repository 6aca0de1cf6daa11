linkleap_library(linkup LINKS linkleap_solver)
