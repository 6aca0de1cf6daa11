linkleap_library(play QT Widgets ROOMS dialogs home table
    LINKS linkleap_board)
