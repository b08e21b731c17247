leapwright_test(core . LIBRARIES GTest::gtest_main)
