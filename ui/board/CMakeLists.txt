linkleap_library(board QT Widgets LINKS linkleap_shell)

find_package(Qt6 REQUIRED COMPONENTS PrintSupport)
target_link_libraries(linkleap_board PRIVATE Qt6::PrintSupport)
