find_package(CLI11 REQUIRED)

add_executable(leapwright-cli)
leapwright_sources(leapwright-cli .)
target_link_libraries(leapwright-cli PRIVATE leapwright_formats CLI11::CLI11)
set_source_files_properties(main.cpp PROPERTIES COMPILE_DEFINITIONS "LEAPWRIGHT_VERSION=\"${PROJECT_VERSION}\"")

# Writes the schemas and the reference pages in the source tree anew from the code's tables.
add_custom_target(generated-files
  COMMAND leapwright-cli reference tuning -o docs/tuning-reference.md
  COMMAND leapwright-cli reference kinds -o docs/kinds-reference.md
  COMMAND leapwright-cli reference conventions -o docs/conventions-reference.md
  COMMAND leapwright-cli schema level -o resources/schemas/level.schema.json
  COMMAND leapwright-cli schema game -o resources/schemas/game.schema.json
  COMMAND leapwright-cli schema replay -o resources/schemas/replay.schema.json
  COMMAND leapwright-cli schema tuning -o resources/schemas/tuning.schema.json
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})

install(TARGETS leapwright-cli)
