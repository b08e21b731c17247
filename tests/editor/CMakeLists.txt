if(NOT LEAPWRIGHT_GUI)
  return()
endif()

find_package(Qt6 REQUIRED COMPONENTS Test)
# With a main() of its own; the other tests of the window use it too.
add_library(leapwright_editor_rig STATIC)
leapwright_sources(leapwright_editor_rig rig)
target_link_libraries(leapwright_editor_rig PUBLIC leapwright_editor leapwright_test_support Qt6::Test GTest::gmock)

leapwright_test(editor cases WINDOW LIBRARIES leapwright_editor_rig)

add_custom_target(generated-shortcuts
  COMMAND ${CMAKE_COMMAND} -E env LEAPWRIGHT_WRITE_PAGES=1
          xvfb-run --auto-servernum $<TARGET_FILE:editor_tests> --gtest_filter=EditorManual.ListsTheShortcuts)
