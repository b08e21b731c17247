if(NOT LEAPWRIGHT_GUI)
  return()
endif()

leapwright_test(tools . WINDOW LIBRARIES leapwright_editor_rig)
