leapwright_test(packs packs LIBRARIES leapwright_formats GTest::gtest_main)
leapwright_test(levels levels LIBRARIES leapwright_formats GTest::gtest_main)

if(NOT LEAPWRIGHT_GUI)
  return()
endif()

find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(SDL2 REQUIRED CONFIG)
leapwright_test(game window WINDOW LIBRARIES leapwright_editor leapwright_game Qt6::Test SDL2::SDL2)
add_dependencies(game_tests leapwright-play)
