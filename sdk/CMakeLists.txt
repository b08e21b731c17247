include(CMakePackageConfigHelpers)

add_library(leapwright_c SHARED c_api.cpp)
target_include_directories(leapwright_c PUBLIC
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
set_source_files_properties(c_api.cpp PROPERTIES
  COMPILE_DEFINITIONS "LW_BUILDING;LEAPWRIGHT_VERSION=\"${PROJECT_VERSION}\"")
target_link_libraries(leapwright_c PRIVATE leapwright_formats)
set_target_properties(leapwright_c PROPERTIES
  OUTPUT_NAME leapwright EXPORT_NAME c VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})

set_target_properties(leapwright_core PROPERTIES EXPORT_NAME core)
set_target_properties(leapwright_formats PROPERTIES EXPORT_NAME formats)
target_include_directories(leapwright_core INTERFACE $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/leapwright>)
# Some of the rules' arithmetic is in headers, and must give the same bits in a game's own code.
target_compile_options(leapwright_core INTERFACE $<INSTALL_INTERFACE:$<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-ffp-contract=off>>)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Leapwright)
write_basic_package_version_file(LeapwrightConfigVersion.cmake COMPATIBILITY SameMinorVersion)

install(TARGETS leapwright_c EXPORT LeapwrightC COMPONENT sdk)
install(TARGETS leapwright_core leapwright_formats EXPORT LeapwrightCxx COMPONENT sdk)
install(EXPORT LeapwrightC NAMESPACE Leapwright:: DESTINATION ${package_folder} COMPONENT sdk)
install(EXPORT LeapwrightCxx FILE LeapwrightCxx.cmake NAMESPACE Leapwright:: DESTINATION ${package_folder} COMPONENT sdk)
install(FILES LeapwrightConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/LeapwrightConfigVersion.cmake
  DESTINATION ${package_folder} COMPONENT sdk)
install(FILES include/leapwright.h TYPE INCLUDE COMPONENT sdk)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/core DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/leapwright COMPONENT sdk
  FILES_MATCHING PATTERN *.hpp)
