cmake_minimum_required(VERSION 4.4)
project(SdlGame C)

find_package(Leapwright REQUIRED)
find_package(SDL2 REQUIRED)

add_executable(sdl-game game.c)
target_compile_features(sdl-game PRIVATE c_std_23)
target_link_libraries(sdl-game PRIVATE Leapwright::c SDL2::SDL2)
