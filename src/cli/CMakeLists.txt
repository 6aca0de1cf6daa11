linkleap_library(cli QT Core FAST knight_command.cpp link_command.cpp solve_command.cpp
    LINKS linkleap_design linkleap_formats linkleap_stress)

add_executable(linkleap-cli main.cpp)
target_link_libraries(linkleap-cli PRIVATE linkleap_cli)
linkleap_describe_program(linkleap-cli "Linkleap command line")
