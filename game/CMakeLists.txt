add_library(leapwright_game STATIC)
leapwright_sources(leapwright_game .)
set_target_properties(leapwright_game PROPERTIES AUTOMOC ON)
target_link_libraries(leapwright_game PUBLIC leapwright_formats leapwright_view)

install(DIRECTORY ${PROJECT_SOURCE_DIR}/levels DESTINATION share/leapwright)
# The programs find the levels in a build folder just as they do when installed.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/leapwright)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/levels ${PROJECT_BINARY_DIR}/share/leapwright/levels SYMBOLIC)
