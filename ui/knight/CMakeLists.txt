linkleap_library(knight_mode QT Widgets ROOMS canvas figure judge know piece route scene tour walk
    LINKS linkleap_shell)
target_link_libraries(linkleap_knight_mode PRIVATE Qt6::PrintSupport)
