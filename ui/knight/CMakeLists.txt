linkleap_library(knight_mode QT Widgets ROOMS canvas figure judge know piece route scene tour walk
    LINKS linkleap_shell)
