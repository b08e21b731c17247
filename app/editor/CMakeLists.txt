add_executable(leapwright main.cpp)
target_link_libraries(leapwright PRIVATE leapwright_editor)
target_compile_definitions(leapwright PRIVATE LEAPWRIGHT_VERSION="${PROJECT_VERSION}")
install(TARGETS leapwright)
