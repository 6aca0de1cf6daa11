linkleap_library(plane LINKS linkleap_solver)
