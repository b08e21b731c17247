# A toolchain file for Clang with the C++ library of the g++ on the path, where Clang would take the system's own.
set(CMAKE_C_COMPILER clang-22)
set(CMAKE_CXX_COMPILER clang++-22)
execute_process(COMMAND g++ -print-libgcc-file-name OUTPUT_VARIABLE libgcc COMMAND_ERROR_IS_FATAL ANY)
cmake_path(GET libgcc PARENT_PATH gcc_folder)
add_compile_options(--gcc-install-dir=${gcc_folder})
add_link_options(--gcc-install-dir=${gcc_folder})
