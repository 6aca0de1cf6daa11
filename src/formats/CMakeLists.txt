find_package(ZLIB REQUIRED)
find_path(UCHARDET_INCLUDE_DIR uchardet.h PATH_SUFFIXES uchardet REQUIRED)
find_library(UCHARDET_LIBRARY uchardet REQUIRED)

linkleap_library(formats QT Core ROOMS import judge own text
    LINKS linkleap_knight linkleap_session)
target_include_directories(linkleap_formats SYSTEM PRIVATE ${UCHARDET_INCLUDE_DIR})
target_link_libraries(linkleap_formats PRIVATE ZLIB::ZLIB ${UCHARDET_LIBRARY})
