leapwright_test(check . LIBRARIES leapwright_formats GTest::gmock GTest::gtest_main)
