# Leapwright::c is the shared library with the C API, and needs nothing else.
# The components "core" and "formats" add the static C++ libraries of those names, and find what they depend on.

include(${CMAKE_CURRENT_LIST_DIR}/LeapwrightC.cmake)

foreach(component IN LISTS Leapwright_FIND_COMPONENTS)
  if(NOT component MATCHES "^(c|core|formats)$")
    set(Leapwright_FOUND FALSE)
    set(Leapwright_NOT_FOUND_MESSAGE "There is no component ${component}; there are c, core and formats.")
    return()
  endif()
endforeach()

if(Leapwright_FIND_COMPONENTS MATCHES "core|formats")
  include(CMakeFindDependencyMacro)
  find_dependency(Boost 1.81 CONFIG)
  find_dependency(fmt)
  find_dependency(Threads)
  find_dependency(pugixml)
  find_dependency(ZLIB)
  find_dependency(zstd CONFIG)
  include(${CMAKE_CURRENT_LIST_DIR}/LeapwrightCxx.cmake)
endif()
