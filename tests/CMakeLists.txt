find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(benchmark REQUIRED)

add_library(leapwright_test_support STATIC)
leapwright_sources(leapwright_test_support support)
target_link_libraries(leapwright_test_support PUBLIC leapwright_core GTest::gtest rapidcheck)
# RapidCheck uses std::aligned_storage, of which Clang warns wherever its templates are used.
target_compile_options(leapwright_test_support PUBLIC $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)
set_source_files_properties(support/paths.cpp PROPERTIES COMPILE_DEFINITIONS
  "LEAPWRIGHT_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";LEAPWRIGHT_PROGRAM_DIR=\"${CMAKE_RUNTIME_OUTPUT_DIRECTORY}\"")

# leapwright_test(NAME FOLDER [WINDOW] [LIBRARIES ...]) makes NAME_tests from a folder of GoogleTest files.
# WINDOW tests get a display of their own.
function(leapwright_test name folder)
  cmake_parse_arguments(PARSE_ARGV 2 test WINDOW "" LIBRARIES)
  add_executable(${name}_tests)
  leapwright_sources(${name}_tests ${folder})
  target_link_libraries(${name}_tests PRIVATE leapwright_test_support ${test_LIBRARIES})
  # Optimising the tests' own code takes far longer than it saves.
  target_compile_options(${name}_tests PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
  if(test_WINDOW)
    set(display xvfb-run --auto-servernum "--server-args=-screen 0 1920x1200x24")
  endif()
  add_test(NAME ${name} COMMAND ${display} $<TARGET_FILE:${name}_tests>)
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1" TIMEOUT 900)
endfunction()

# Each folder with a CMakeLists.txt is one program of tests or benchmarks.
file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite IN LISTS suites)
  cmake_path(GET suite PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
