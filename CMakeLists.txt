cmake_minimum_required(VERSION 3.25)
project(Leapwright VERSION 0.1.0 DESCRIPTION "A platformer level editor with live play" LANGUAGES CXX)

option(LEAPWRIGHT_GUI "Build the editor and the game, which need Qt" ON)
option(LEAPWRIGHT_TESTS "Build the tests and benchmarks" OFF)

include(GNUInstallDirs)
include(cmake/Targets.cmake)

add_subdirectory(core)
if(LEAPWRIGHT_GUI)
  find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets OpenGLWidgets Multimedia Svg)
endif()
if(LEAPWRIGHT_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
