add_executable(feel_bench feel_bench.cpp)
target_link_libraries(feel_bench PRIVATE leapwright_core benchmark::benchmark)
