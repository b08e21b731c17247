#include "tests/support/paths.hpp"

#include <random>
#include <string>

namespace leapwright::test {

std::filesystem::path sourceFolder() {
    return LEAPWRIGHT_SOURCE_DIR;
}

std::filesystem::path programFolder() {
    return LEAPWRIGHT_PROGRAM_DIR;
}

ScratchFolder::ScratchFolder() {
    std::random_device random;
    do {
        path_ = std::filesystem::temp_directory_path() / ("leapwright-test-" + std::to_string(random()));
    } while (!std::filesystem::create_directory(path_));
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

} // namespace leapwright::test
