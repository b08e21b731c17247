leapwright_test(sdk api LIBRARIES leapwright_c GTest::gtest_main)

# A plain project cannot link libraries that were built for a sanitizer.
if(NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  add_test(NAME installed_package COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/installed-package
    ${CMAKE_COMMAND} ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR} ${CMAKE_CXX_COMPILER})
endif()
