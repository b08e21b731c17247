leapwright_test(maps files LIBRARIES leapwright_formats GTest::gmock GTest::gtest_main)
target_sources(maps_tests PRIVATE ../formats/samples.cpp)

if(LEAPWRIGHT_GUI)
  find_package(Qt6 REQUIRED COMPONENTS Test)
  leapwright_test(import_dialog dialog LIBRARIES leapwright_editor Qt6::Test)
endif()
