install(DIRECTORY ${PROJECT_SOURCE_DIR}/levels DESTINATION share/leapwright)
# The programs find the levels in a build folder just as they do when installed.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/leapwright)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/levels ${PROJECT_BINARY_DIR}/share/leapwright/levels SYMBOLIC)
