if(NOT LEAPWRIGHT_GUI)
  return()
endif()

leapwright_test(e2e . WINDOW LIBRARIES leapwright_editor_rig)
add_dependencies(e2e_tests leapwright)
