find_package(Boost 1.81 REQUIRED CONFIG)
find_package(fmt REQUIRED)
find_package(Threads REQUIRED)

add_library(leapwright_core STATIC)
leapwright_sources(leapwright_core system geometry data movement level elements play check feel edit)
target_compile_features(leapwright_core PUBLIC cxx_std_23)
target_include_directories(leapwright_core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_link_libraries(leapwright_core PUBLIC Boost::headers fmt::fmt Threads::Threads)
