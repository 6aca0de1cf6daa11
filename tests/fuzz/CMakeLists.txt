option(LINKLEAP_FUZZ "Link linkleap-fuzz with libFuzzer; the fuzz preset sets this and the sanitizers" OFF)

add_library(linkleap_fuzz STATIC exercise.cpp readers.cpp)
linkleap_configure(linkleap_fuzz Widgets)
target_link_libraries(linkleap_fuzz PUBLIC linkleap_board)
target_include_directories(linkleap_fuzz PUBLIC ..)

if(LINKLEAP_FUZZ)
    add_executable(linkleap-fuzz main.cpp)
    target_link_options(linkleap-fuzz PRIVATE -fsanitize=fuzzer)
else()
    add_library(linkleap-fuzz OBJECT main.cpp) # compiled all the same, so that it keeps up with the rest
endif()
target_link_libraries(linkleap-fuzz PRIVATE linkleap_fuzz)
