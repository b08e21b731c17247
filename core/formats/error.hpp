#pragma once

#include <expected>
#include <filesystem>
#include <string>
#include <string_view>

namespace leapwright {

/// Why a file could not be read or written.
struct FileError {
    std::filesystem::path file;
    /// Such as "line 3, column 14"; empty if the fault is with the whole file.
    std::string place;
    std::string cause;

    /// "FILE: PLACE: CAUSE"
    std::string message() const;
};

template <class Type = void>
using Result = std::expected<Type, FileError>;

inline std::unexpected<FileError> failure(std::filesystem::path file, std::string place, std::string cause) {
    return std::unexpected(FileError{std::move(file), std::move(place), std::move(cause)});
}

/// "line 3, column 14" for a byte of UTF-8 text.
std::string placeInText(std::string_view text, std::size_t offset);

} // namespace leapwright
