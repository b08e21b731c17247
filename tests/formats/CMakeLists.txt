leapwright_test(formats . LIBRARIES leapwright_formats GTest::gmock GTest::gtest_main)
