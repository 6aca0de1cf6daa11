linkleap_library(knight_mode QT Widgets ROOMS canvas figure judge measure piece route scene tour walk
    LINKS linkleap_shell linkleap_stress)
