add_executable(leapwright-play main.cpp)
target_compile_definitions(leapwright-play PRIVATE LEAPWRIGHT_VERSION="${PROJECT_VERSION}")
target_link_libraries(leapwright-play PRIVATE leapwright_game)
install(TARGETS leapwright-play)
