if(NOT LEAPWRIGHT_GUI)
  return()
endif()

find_package(Qt6 REQUIRED COMPONENTS Test)
leapwright_test(tools . WINDOW LIBRARIES leapwright_editor Qt6::Test)
