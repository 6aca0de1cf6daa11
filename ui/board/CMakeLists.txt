linkleap_library(board QT Widgets LINKS linkleap_shell)
