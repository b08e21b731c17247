find_package(SDL2 REQUIRED CONFIG)

add_library(leapwright_view STATIC)
leapwright_sources(leapwright_view .)
set_target_properties(leapwright_view PROPERTIES AUTOMOC ON)
target_link_libraries(leapwright_view
  PUBLIC leapwright_core Qt6::Widgets Qt6::OpenGLWidgets
  PRIVATE Qt6::Multimedia Qt6::Svg SDL2::SDL2)

file(GLOB art CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/art/*.svg)
qt_add_resources(leapwright_view art PREFIX /art BASE ${PROJECT_SOURCE_DIR}/resources/art FILES ${art})
