find_package(Qt6 REQUIRED COMPONENTS Test LinguistTools)

foreach(qt Core Widgets)
    add_library(linkleap_test_main_${qt} OBJECT support/main.cpp)
    linkleap_configure(linkleap_test_main_${qt} ${qt})
    target_link_libraries(linkleap_test_main_${qt} PUBLIC Qt6::Test)
    target_include_directories(linkleap_test_main_${qt} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_compile_definitions(linkleap_test_main_${qt} PUBLIC
        LINKLEAP_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
endforeach()

# linkleap_tests(FOLDER QT_MODULE LINKS...) makes the program FOLDER_tests, and a test of each FOLDER/*_test.cpp.
function(linkleap_tests folder qt)
    file(GLOB tests CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    if(NOT Qt6_VERSION VERSION_LESS 6.5) # the code that it tests is not built
        list(FILTER tests EXCLUDE REGEX system_colours_test)
    endif()
    set(program ${folder}_tests)
    add_executable(${program})
    linkleap_add_sources(${program} ${CMAKE_CURRENT_BINARY_DIR}/${folder} ${tests})
    linkleap_configure(${program} ${qt})
    target_link_libraries(${program} PRIVATE linkleap_test_main_${qt} ${ARGN})
    set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    linkleap_moc(${program} ${tests})
    foreach(source ${tests})
        get_filename_component(name ${source} NAME_WE)
        add_test(NAME ${folder}/${name} COMMAND ${program} ${name})
        set_tests_properties(${folder}/${name} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen TIMEOUT 1200)
    endforeach()
endfunction()

linkleap_tests(solver Core linkleap_routes linkleap_tours)
linkleap_tests(linkup Core linkleap_formats)
linkleap_tests(design Core linkleap_design linkleap_formats)
linkleap_tests(knight Core linkleap_formats)
linkleap_tests(formats Core linkleap_formats)
linkleap_tests(store Core linkleap_store)
linkleap_tests(stress Core linkleap_stress)
linkleap_tests(cli Core linkleap_cli)
linkleap_tests(shell Widgets linkleap_shell)
linkleap_tests(board Widgets linkleap_board)
linkleap_tests(play Widgets linkleap_play)
linkleap_tests(designer Widgets linkleap_designer)
linkleap_tests(knight_mode Widgets linkleap_knight_mode)
linkleap_tests(app Widgets linkleap_app)
target_compile_definitions(app_tests PRIVATE
    LINKLEAP_LUPDATE="$<TARGET_FILE:Qt6::lupdate>" LINKLEAP_SOURCES="${PROJECT_SOURCE_DIR}"
    LINKLEAP_PROGRAM="$<TARGET_FILE:linkleap>")
add_dependencies(app_tests linkleap)
linkleap_tests(released Core linkleap_formats)
add_subdirectory(fuzz)
linkleap_tests(fuzz Widgets linkleap_fuzz)
add_subdirectory(bench)

# These spend their time in the plain searches, so they are optimised under the sanitizers too.
foreach(program solver_tests linkup_tests)
    set_target_properties(${program} PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
    target_compile_options(${program} PRIVATE $<$<NOT:$<OR:$<CONFIG:Debug>,$<CXX_COMPILER_ID:MSVC>>>:-O1>)
endforeach()
# The longest starts first.
set_tests_properties(app/monkey_test PROPERTIES COST 1000)

# The program that the tests of `stress` try.
add_executable(linkleap-student stress/student.cpp)
linkleap_configure(linkleap-student Core)
target_link_libraries(linkleap-student PRIVATE linkleap_formats)
set_target_properties(linkleap-student PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
foreach(user stress cli knight_mode)
    add_dependencies(${user}_tests linkleap-student)
endforeach()

# Writes what .ci/page holds the web page's rules to.
add_executable(linkleap-page-cases page/cases.cpp)
linkleap_configure(linkleap-page-cases Core)
target_include_directories(linkleap-page-cases PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(linkleap-page-cases PRIVATE linkleap_formats)
