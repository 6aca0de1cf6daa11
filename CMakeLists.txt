cmake_minimum_required(VERSION 3.22)
project(Linkleap VERSION 1.0.0 DESCRIPTION "Link-up puzzles and knight routes" LANGUAGES CXX)

option(LINKLEAP_WERROR "Treat compiler warnings as errors" OFF)
include(CTest)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets Svg)
find_package(Threads REQUIRED)
include(cmake/Targets.cmake)

# Each folder depends only on those before it.
add_subdirectory(src/solver)
add_subdirectory(src/linkup)
add_subdirectory(src/design)
add_subdirectory(src/knight)
add_subdirectory(src/formats)
add_subdirectory(src/cli)
add_subdirectory(resources)
add_subdirectory(ui/common)
add_subdirectory(ui/sound)

if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
