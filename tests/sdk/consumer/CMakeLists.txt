# A user's project. It is copied out of the checkout and built against the installed package alone.
cmake_minimum_required(VERSION 4.4)
project(Consumer C CXX)

find_package(Leapwright 0.1 REQUIRED COMPONENTS c formats)

add_executable(positions-c positions.c)
target_link_libraries(positions-c PRIVATE Leapwright::c)
add_executable(positions-cxx positions.cpp)
target_link_libraries(positions-cxx PRIVATE Leapwright::formats)

add_subdirectory(sdl_game)
