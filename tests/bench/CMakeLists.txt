# Built with the tests, so that it keeps up with the program, but never run as one.
add_executable(linkleap-bench main.cpp solver_benchmarks.cpp window_benchmarks.cpp)
linkleap_configure(linkleap-bench Widgets)
target_link_libraries(linkleap-bench PRIVATE linkleap_app linkleap_cli Qt6::Test)
target_include_directories(linkleap-bench PRIVATE ..)
