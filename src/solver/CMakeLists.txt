linkleap_library(solver)
add_subdirectory(tours)
