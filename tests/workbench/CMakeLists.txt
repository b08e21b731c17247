leapwright_test(feel feel LIBRARIES GTest::gtest_main)

if(LEAPWRIGHT_GUI)
  find_package(Qt6 REQUIRED COMPONENTS Test)
  leapwright_test(workbench window WINDOW LIBRARIES leapwright_editor Qt6::Test)
endif()
