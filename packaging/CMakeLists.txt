install(DIRECTORY ${PROJECT_SOURCE_DIR}/levels DESTINATION share/leapwright)
# The programs find the levels in a build folder just as they do when installed.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/leapwright)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/levels ${PROJECT_BINARY_DIR}/share/leapwright/levels SYMBOLIC)

set(data ${CMAKE_INSTALL_DATADIR})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/resources/schemas DESTINATION ${data}/leapwright)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION ${data}/doc/leapwright)
install(FILES ${PROJECT_SOURCE_DIR}/CHANGELOG.md DESTINATION ${data}/doc/leapwright)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${data}/doc/leapwright RENAME copyright)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/examples DESTINATION ${data}/doc/leapwright-sdk COMPONENT sdk)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${data}/doc/leapwright-sdk RENAME copyright COMPONENT sdk)
if(LEAPWRIGHT_GUI)
  install(FILES leapwright.desktop leapwright-play.desktop DESTINATION ${data}/applications)
  install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/leapwright.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
  install(FILES leapwright-mime.xml DESTINATION ${data}/mime/packages RENAME leapwright.xml)
  install(FILES org.leapwright.leapwright.metainfo.xml DESTINATION ${data}/metainfo)
endif()

# Debian 12's C++ library is older than GCC 16's, and dpkg-shlibdeps would not notice. So what is shipped has its own.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND LINUX)
  foreach(shipped IN ITEMS leapwright leapwright-play leapwright-cli leapwright_c)
    if(TARGET ${shipped})
      target_link_options(${shipped} PRIVATE -static-libstdc++ LINKER:--exclude-libs,libstdc++.a)
    endif()
  endforeach()
endif()

# `cpack` in the build folder makes two Debian packages: leapwright, and leapwright-sdk for those who embed the rules.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME leapwright)
set(CPACK_PACKAGE_CONTACT "The Leapwright contributors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "platformer level editor with live play")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

set(CPACK_DEBIAN_UNSPECIFIED_PACKAGE_NAME leapwright)
set(CPACK_DEBIAN_UNSPECIFIED_DESCRIPTION
  "Drag platforms, tune the jump, play at once and see what can be reached.\nHolds the editor, the game and the command line.")
if(LEAPWRIGHT_GUI)
  # What is loaded while running, where dpkg-shlibdeps cannot see it.
  set(CPACK_DEBIAN_UNSPECIFIED_PACKAGE_DEPENDS "qt6-qpa-plugins, libgl1, libgl1-mesa-dri, fonts-dejavu-core")
  set(CPACK_DEBIAN_UNSPECIFIED_PACKAGE_RECOMMENDS "fonts-inter, qt6-wayland, shared-mime-info, hicolor-icon-theme")
endif()

set(CPACK_DEBIAN_SDK_PACKAGE_NAME leapwright-sdk)
set(CPACK_DEBIAN_SDK_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_SDK_DESCRIPTION
  "The rules of play for your own game:\na C library, C++ libraries and a CMake package.")
set(CPACK_DEBIAN_SDK_PACKAGE_RECOMMENDS
  "libboost1.81-dev | libboost-dev (>= 1.81), libfmt-dev, libpugixml-dev, zlib1g-dev, libzstd-dev")
set(CPACK_DEBIAN_SDK_PACKAGE_CONTROL_EXTRA ${CMAKE_CURRENT_SOURCE_DIR}/triggers)
include(CPack)
