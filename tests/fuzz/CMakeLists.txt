option(LEAPWRIGHT_FUZZ "Build the fuzzer, which needs clang's libFuzzer; scripts/fuzz sets the flags" OFF)

# Compiled in every build, so that it is kept in step and linted.
add_library(fuzz_targets OBJECT)
leapwright_sources(fuzz_targets .)
target_link_libraries(fuzz_targets PUBLIC leapwright_formats leapwright_test_support)

if(LEAPWRIGHT_FUZZ)
  add_executable(leapwright-fuzz)
  target_link_libraries(leapwright-fuzz PRIVATE fuzz_targets)
  target_link_options(leapwright-fuzz PRIVATE -fsanitize=fuzzer)
endif()
