add_executable(core_bench)
leapwright_sources(core_bench .)
target_link_libraries(core_bench PRIVATE leapwright_test_support leapwright_formats benchmark::benchmark)
