# Compiler settings and the helpers that every folder uses to declare its target.

add_library(linkleap_options INTERFACE)
target_include_directories(linkleap_options INTERFACE ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(linkleap_options INTERFACE
    QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII LINKLEAP_VERSION="${PROJECT_VERSION}")
if(WIN32)
    target_compile_definitions(linkleap_options INTERFACE NOMINMAX WIN32_LEAN_AND_MEAN)
endif()
if(MSVC)
    target_compile_options(linkleap_options INTERFACE /W4 /utf-8 /bigobj /Zc:preprocessor $<$<BOOL:${LINKLEAP_WERROR}>:/WX>)
else()
    target_compile_options(linkleap_options INTERFACE
        -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast
        -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough
        $<$<BOOL:${LINKLEAP_WERROR}>:-Werror>)
    # GCC would otherwise stop again and again to collect its garbage.
    target_compile_options(linkleap_options INTERFACE $<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=800000>)
endif()

# Only the searches gain from full optimisation, which is most of a build's time. The rest spend theirs inside Qt or the
# searches, so they get -O1 in a release, and no optimisation otherwise.
function(linkleap_optimise_lightly target)
    if(NOT MSVC)
        target_compile_options(${target} PRIVATE $<IF:$<CONFIG:Release>,-O1,-O0>)
    endif()
endfunction()

# Parsing Qt's headers is most of a file's compile time, so it is done once for each of two sets. Code that is
# optimised otherwise must do without them: GCC accepts them, and may then crash.
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/empty.cpp CONTENT "")
set(core_headers <algorithm> <array> <functional> <map> <memory> <optional> <span> <stop_token> <string>
    <unordered_map> <variant> <vector> <QCoreApplication> <QFile> <QObject> <QString> <QStringList>)
foreach(module Core Widgets)
    add_library(linkleap_headers_${module} OBJECT ${PROJECT_BINARY_DIR}/empty.cpp)
    target_link_libraries(linkleap_headers_${module} PRIVATE linkleap_options Qt6::${module})
    target_precompile_headers(linkleap_headers_${module} PRIVATE ${core_headers})
    linkleap_optimise_lightly(linkleap_headers_${module})
endforeach()
target_precompile_headers(linkleap_headers_Widgets PRIVATE
    <QAction> <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QLabel> <QMenu> <QMouseEvent> <QPainter>
    <QPainterPath> <QPushButton> <QTimer> <QWidget>)

# Gives `target` the project's settings. `qt` is the Qt module that it builds on: Core, Widgets or "".
function(linkleap_configure target qt)
    target_link_libraries(${target} PUBLIC linkleap_options)
    if(qt)
        target_link_libraries(${target} PUBLIC Qt6::${qt})
        target_precompile_headers(${target} REUSE_FROM linkleap_headers_${qt})
        linkleap_optimise_lightly(${target})
    endif()
    if(qt STREQUAL "Widgets")
        target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR}/ui)
    endif()
endfunction()

# linkleap_moc(TARGET SOURCE...) makes NAME.moc of each source, for the target to include. moc reads that file alone, and
# knows only the target's Q macros and the system's name. Under AUTOMOC it reads Qt's headers again for every file.
function(linkleap_moc target)
    set(folder ${CMAKE_CURRENT_BINARY_DIR}/${target}_moc)
    file(MAKE_DIRECTORY ${folder})
    set(macros "$<TARGET_PROPERTY:${target},COMPILE_DEFINITIONS>" $<IF:$<PLATFORM_ID:Windows>,Q_OS_WIN,Q_OS_UNIX>
        $<$<PLATFORM_ID:Linux>:Q_OS_LINUX> $<$<PLATFORM_ID:Darwin>:Q_OS_MACOS>)
    set(outputs "")
    foreach(source ${ARGN})
        cmake_path(GET source STEM name)
        list(APPEND outputs ${folder}/${name}.moc)
        add_custom_command(OUTPUT ${folder}/${name}.moc DEPENDS ${source} VERBATIM COMMAND_EXPAND_LISTS
            COMMAND Qt6::moc --no-notes "-D$<JOIN:$<FILTER:${macros},INCLUDE,^Q>,;-D>" -o ${folder}/${name}.moc ${source})
    endforeach()
    # A target of its own, so that it waits for no library.
    add_custom_target(${target}_moc DEPENDS ${outputs})
    add_dependencies(${target} ${target}_moc)
    target_include_directories(${target} PRIVATE ${folder})
endfunction()

# linkleap_add_sources(TARGET FOLDER SOURCE...) adds the sources. If they are joined, that file goes in FOLDER.
function(linkleap_add_sources target folder)
    target_sources(${target} PRIVATE ${ARGN})
    if(NOT LINKLEAP_JOIN_SOURCES)
        return()
    endif()
    # Several times quicker for a whole build or lint, so file-local names are kept unique in a folder.
    # Not CMake's own unity build: clang's analyzer looks into included sources only under this name.
    set(includes ${ARGN})
    list(FILTER includes INCLUDE REGEX "\\.cpp$")
    set_source_files_properties(${includes} PROPERTIES HEADER_FILE_ONLY ON)
    set(content "")
    foreach(source ${includes})
        file(RELATIVE_PATH source ${PROJECT_SOURCE_DIR} ${source})
        string(APPEND content "#include \"${source}\"\n")
    endforeach()
    set(joined ${folder}/UnifiedSource.cpp)
    file(CONFIGURE OUTPUT ${joined} CONTENT "${content}")
    target_sources(${target} PRIVATE ${joined})
    set_source_files_properties(${joined} PROPERTIES INCLUDE_DIRECTORIES ${PROJECT_SOURCE_DIR})
    # These warnings would be about what one file sees of another only because they are joined.
    set_source_files_properties(${joined} PROPERTIES COMPILE_OPTIONS
        "$<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-Wno-shadow>;$<$<CXX_COMPILER_ID:GNU>:-Wshadow=local;-Wno-subobject-linkage>")
endfunction()

# linkleap_library(NAME [QT module] [ROOMS folder...] [FAST pattern...] [LINKS target...]) makes linkleap_NAME of the
# sources in the folder and in its rooms, less main.cpp. The FAST ones are fully optimised.
function(linkleap_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "QT" "ROOMS;FAST;LINKS")
    set(patterns *.cpp *.h)
    foreach(room ${arg_ROOMS})
        cmake_path(ABSOLUTE_PATH room NORMALIZE)
        list(APPEND patterns ${room}/*.cpp ${room}/*.h)
    endforeach()
    file(GLOB sources CONFIGURE_DEPENDS ${patterns})
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(linkleap_${name} STATIC)
    if(arg_QT)
        set(headers ${sources})
        list(FILTER headers INCLUDE REGEX "\\.h$")
        linkleap_moc(linkleap_${name} ${headers})
        list(TRANSFORM headers REPLACE ".*/(.*)\\.h$" "#include \"\\1.moc\"\n")
        string(JOIN "" includes ${headers})
        file(CONFIGURE OUTPUT mocs.cpp CONTENT "#ifndef __clang_analyzer__\n${includes}#endif\n")
        list(APPEND sources ${CMAKE_CURRENT_BINARY_DIR}/mocs.cpp)
    endif()
    if(arg_FAST)
        file(GLOB fast CONFIGURE_DEPENDS ${arg_FAST})
        list(REMOVE_ITEM sources ${fast})
        linkleap_add_sources(linkleap_${name} ${CMAKE_CURRENT_BINARY_DIR}/fast ${fast})
        list(APPEND fast ${CMAKE_CURRENT_BINARY_DIR}/fast/UnifiedSource.cpp)
        set_property(SOURCE ${fast} PROPERTY SKIP_PRECOMPILE_HEADERS ON)
        set_property(SOURCE ${fast} APPEND PROPERTY COMPILE_OPTIONS
            $<$<AND:$<CONFIG:Release>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-O3>)
    endif()
    linkleap_add_sources(linkleap_${name} ${CMAKE_CURRENT_BINARY_DIR} ${sources})
    target_link_libraries(linkleap_${name} PUBLIC ${arg_LINKS})
    linkleap_configure(linkleap_${name} "${arg_QT}")
endfunction()

# On Windows, gives a program its icon, its manifest and its version details.
function(linkleap_describe_program target description)
    if(WIN32)
        configure_file(${PROJECT_SOURCE_DIR}/resources/windows/program.rc.in ${target}.rc)
        target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${target}.rc)
        target_link_options(${target} PRIVATE $<$<CXX_COMPILER_ID:MSVC>:/MANIFEST:NO>)
    endif()
endfunction()
