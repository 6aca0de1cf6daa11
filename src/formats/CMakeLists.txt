find_package(ZLIB REQUIRED)
# Not by its CMake package, which on Debian also demands libzip's command-line tools.
find_path(LIBZIP_INCLUDE_DIR zip.h REQUIRED)
find_library(LIBZIP_LIBRARY zip REQUIRED)

linkleap_library(formats QT Core ROOMS art import judge lists own page text workbook
    FAST judge/*.cpp own/board_file.cpp own/board_syntax.cpp text/text_reader.cpp
    LINKS linkleap_knight linkleap_resources linkleap_session)
target_link_libraries(linkleap_formats PRIVATE ZLIB::ZLIB ${LIBZIP_LIBRARY})
target_include_directories(linkleap_formats SYSTEM PRIVATE ${LIBZIP_INCLUDE_DIR})
