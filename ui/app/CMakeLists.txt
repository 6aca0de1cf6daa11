linkleap_library(app QT Widgets LINKS linkleap_play linkleap_designer linkleap_knight_mode)

add_executable(linkleap WIN32 MACOSX_BUNDLE main.cpp)
linkleap_configure(linkleap Widgets)
target_link_libraries(linkleap PRIVATE linkleap_app)
linkleap_describe_program(linkleap "Linkleap")
