leapwright_test(feel feel LIBRARIES GTest::gtest_main)

if(LEAPWRIGHT_GUI)
  leapwright_test(workbench window WINDOW LIBRARIES leapwright_editor_rig)
endif()
