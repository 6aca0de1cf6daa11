linkleap_library(knight_mode QT Widgets LINKS linkleap_shell)
