find_package(ZLIB REQUIRED)

linkleap_library(formats QT Core ROOMS import judge own text
    LINKS linkleap_knight linkleap_session)
target_link_libraries(linkleap_formats PRIVATE ZLIB::ZLIB)
