if(NOT LEAPWRIGHT_GUI)
  return()
endif()

add_executable(tools_bench tools_bench.cpp)
target_link_libraries(tools_bench PRIVATE leapwright_editor benchmark::benchmark)
