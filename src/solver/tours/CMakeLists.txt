linkleap_library(tours LINKS linkleap_solver)
