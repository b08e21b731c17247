leapwright_test(formats . LIBRARIES leapwright_formats GTest::gmock GTest::gtest_main)
target_include_directories(formats_tests SYSTEM PRIVATE ${RAPIDJSON_INCLUDE_DIR})
