linkleap_library(solver)
