find_package(pugixml REQUIRED)
find_package(ZLIB REQUIRED)
find_package(zstd REQUIRED CONFIG)
find_path(RAPIDJSON_INCLUDE_DIR rapidjson/reader.h REQUIRED)
find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)

add_library(leapwright_formats STATIC)
leapwright_sources(leapwright_formats . ../pack)
target_include_directories(leapwright_formats SYSTEM PRIVATE ${RAPIDJSON_INCLUDE_DIR} ${STB_INCLUDE_DIR})
target_link_libraries(leapwright_formats
  PUBLIC leapwright_core
  PRIVATE pugixml::pugixml ZLIB::ZLIB zstd::libzstd_shared)
