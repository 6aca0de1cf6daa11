linkleap_library(play QT Widgets LINKS linkleap_board)
