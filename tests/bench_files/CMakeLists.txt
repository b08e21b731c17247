find_package(CLI11 REQUIRED)

add_executable(files_bench files_bench.cpp)
target_link_libraries(files_bench PRIVATE leapwright_formats leapwright_test_support CLI11::CLI11)
add_dependencies(files_bench leapwright-cli)
