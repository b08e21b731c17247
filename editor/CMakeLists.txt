add_library(leapwright_editor STATIC)
leapwright_sources(leapwright_editor document window panels tools canvas tiles workbench checker import packs)
set_target_properties(leapwright_editor PROPERTIES AUTOMOC ON)
target_link_libraries(leapwright_editor PUBLIC leapwright_game Qt6::Svg)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB icons CONFIGURE_DEPENDS ${resources}/icons/* ${resources}/tool_icons/*)
qt_add_resources(leapwright_editor editor_icons PREFIX / BASE ${resources} FILES ${icons})
qt_add_resources(leapwright_editor editor_style PREFIX / BASE window FILES window/editor.qss)
