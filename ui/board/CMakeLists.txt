linkleap_library(board QT Widgets ROOMS import print tiles view
    LINKS linkleap_shell)
