#include "core/formats/io/beginning.hpp"

#include <fstream>

namespace leapwright {

std::string beginningOf(const std::filesystem::path& file, std::size_t mostBytes) {
    std::error_code error;
    const std::uintmax_t size =
        std::filesystem::is_regular_file(file, error) ? std::filesystem::file_size(file, error) : 0;
    if (error || size == 0) {
        return {};
    }
    std::string bytes(std::min<std::uintmax_t>(size, mostBytes), '\0');
    bytes.resize(std::ifstream(file, std::ios::binary).read(bytes.data(), std::ssize(bytes)).gcount());
    return bytes;
}

} // namespace leapwright
