linkleap_library(shell QT Widgets ROOMS grid pieces sound speech style
    LINKS linkleap_store linkleap_resources Qt6::PrintSupport Qt6::Svg Threads::Threads)

find_package(OpenAL REQUIRED)
target_include_directories(linkleap_shell SYSTEM PRIVATE ${OPENAL_INCLUDE_DIR})
target_link_libraries(linkleap_shell PRIVATE ${OPENAL_LIBRARY})
if(Qt6_VERSION VERSION_LESS 6.5)
    target_link_libraries(linkleap_shell PUBLIC Qt6::DBus)
endif()
