linkleap_library(routes LINKS linkleap_plane)
