leapwright_test(feel feel LIBRARIES GTest::gtest_main)
