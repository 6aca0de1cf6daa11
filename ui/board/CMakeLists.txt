linkleap_library(board QT Widgets ROOMS import print tiles view
    LINKS linkleap_shell)

target_link_libraries(linkleap_board PUBLIC Qt6::PrintSupport)
