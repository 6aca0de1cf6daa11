linkleap_library(designer QT Widgets LINKS linkleap_board)
