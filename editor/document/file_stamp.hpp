#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>

namespace leapwright {

/// Tells one content of a file from another. Times cannot: two saves may share one, and a checkout changes it alone.
enum class FileStamp : std::uint64_t { Missing = 0 }; // NOLINT(performance-enum-size): it holds a hash.

FileStamp stampOfBytes(std::string_view bytes);
/// A file that cannot be read counts as missing.
FileStamp stampOfFile(const std::filesystem::path& file);

/// One short name for a file, by whichever link it is reached.
std::string keyOfPath(const std::filesystem::path& file);

} // namespace leapwright
