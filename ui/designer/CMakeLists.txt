linkleap_library(designer QT Widgets ROOMS canvas judge packs panels shapes words
    LINKS linkleap_board)
