file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.svg *.linkup)

add_library(linkleap_resources STATIC ${PROJECT_BINARY_DIR}/empty.cpp)
target_link_libraries(linkleap_resources PRIVATE Qt6::Core)
qt_add_resources(linkleap_resources art PREFIX / FILES ${files})
