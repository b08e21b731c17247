#pragma once

#include <filesystem>
#include <string>

namespace leapwright {

/// At most so many of a file's first bytes; none unless it is an ordinary file that can be read.
std::string beginningOf(const std::filesystem::path& file, std::size_t mostBytes);

} // namespace leapwright
