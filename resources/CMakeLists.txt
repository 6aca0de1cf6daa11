file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.svg *.linkpack *.html *.css *.mjs)

add_library(linkleap_resources STATIC ${PROJECT_BINARY_DIR}/empty.cpp)
target_link_libraries(linkleap_resources PRIVATE Qt6::Core)
qt_add_resources(linkleap_resources art PREFIX / FILES ${files})

find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
# Brings new and changed strings into the translations, marked as unfinished.
add_custom_target(update-translations)
file(GLOB translations CONFIGURE_DEPENDS translations/linkleap_*.ts)
foreach(translation ${translations})
    get_filename_component(name ${translation} NAME_WE)
    set(output ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
    list(APPEND compiled ${output})
    add_custom_command(OUTPUT ${output} DEPENDS ${translation} VERBATIM
        COMMAND Qt6::lrelease -silent -nounfinished ${translation} -qm ${output})
    add_custom_command(TARGET update-translations POST_BUILD WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
        VERBATIM COMMAND_EXPAND_LISTS
        COMMAND Qt6::lupdate -locations none -no-obsolete $<$<STREQUAL:${name},linkleap_en>:-pluralonly>
            -I src -I ui src ui -ts ${translation})
endforeach()
qt_add_resources(linkleap_resources translations
    PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
