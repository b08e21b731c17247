if(NOT LEAPWRIGHT_GUI)
  return()
endif()

add_executable(tools_bench tools_bench.cpp)
target_link_libraries(tools_bench PRIVATE leapwright_editor benchmark::benchmark)
# Google Benchmark's macros use __COUNTER__.
target_compile_options(tools_bench PRIVATE $<$<CXX_COMPILER_ID:Clang>:-Wno-c2y-extensions>)
