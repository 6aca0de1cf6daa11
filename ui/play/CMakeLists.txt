linkleap_library(play QT Widgets ROOMS dialogs home table ways
    LINKS linkleap_board)
