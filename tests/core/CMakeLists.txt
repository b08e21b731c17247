leapwright_test(core . LIBRARIES leapwright_formats GTest::gtest_main)
