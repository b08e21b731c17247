#pragma once

#include "core/formats/error.hpp"
#include "core/formats/limits.hpp"

#include <span>

namespace leapwright {

/// Refuses what is not a regular file, and one larger than `mostBytes`, without reading it.
Result<std::string> readFile(const std::filesystem::path& file, std::size_t mostBytes = limits::fileBytes);

/// At most so many of a file's first bytes; none unless it is an ordinary file that can be read.
std::string beginningOf(const std::filesystem::path& file, std::size_t mostBytes);

/// Whatever happens, the file is afterwards the old one or the new one. It keeps its permissions, and a symbolic
/// link keeps leading to it.
Result<> writeFile(const std::filesystem::path& file, std::string_view bytes);

/// A file that goes with an export, such as a tileset's picture.
struct Companion {
    /// Relative to the folder of the export, and within it.
    std::filesystem::path name;
    std::string bytes;
};

/// As writeFile; none is put in place until all are safely on disk.
Result<> writeFiles(const std::filesystem::path& file, std::string_view bytes, std::span<const Companion> companions);
/// For files whose names the user did not choose: a symbolic link of such a name is replaced, not followed.
Result<> writeIntoFolder(const std::filesystem::path& folder, std::span<const Companion> files);

} // namespace leapwright
