leapwright_test(cli . LIBRARIES leapwright_formats GTest::gmock GTest::gtest_main)
add_dependencies(cli_tests leapwright-cli)
