file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.svg *.linkup)

add_library(linkleap_resources STATIC ${PROJECT_BINARY_DIR}/empty.cpp)
target_link_libraries(linkleap_resources PRIVATE Qt6::Core)
qt_add_resources(linkleap_resources art PREFIX / FILES ${files})

find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
set(chinese ${CMAKE_CURRENT_SOURCE_DIR}/translations/linkleap_zh_CN.ts)
set(compiled ${CMAKE_CURRENT_BINARY_DIR}/linkleap_zh_CN.qm)
add_custom_command(OUTPUT ${compiled} DEPENDS ${chinese} VERBATIM
    COMMAND Qt6::lrelease -silent -nounfinished ${chinese} -qm ${compiled})
qt_add_resources(linkleap_resources translations
    PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

# Brings new and changed strings into the translation, marked as unfinished.
add_custom_target(update-translations WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} VERBATIM
    COMMAND Qt6::lupdate -locations none -no-obsolete -I src -I ui src ui -ts ${chinese})
