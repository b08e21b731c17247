#pragma once

#include "core/formats/format.hpp"

namespace leapwright {

inline constexpr std::string_view levelSuffix = ".level.json";

Result<LoadedLevel> readLevelFile(const std::filesystem::path& file, const LoadOptions& options);
/// As if `file` held the bytes.
Result<LoadedLevel> readLevelBytes(std::string bytes, const std::filesystem::path& file, const LoadOptions& options);
/// Refuses a level that could not be read back.
Result<Export> writeLevelFile(const Level& level, const std::filesystem::path& file);

/// For a journal or the clipboard: the level file's text, but with absolute paths and a linked tuning's values
/// inside, so that it depends on no other file.
std::string levelToText(const Level& level);
/// Leaves the objects' properties and links unchecked, as a few copied objects may link to others.
Result<Level> levelFromText(std::string text);

/// Whether LoadOptions::renumberDuplicates would get past this error.
bool isDuplicateId(const FileError& error);
/// Whether LoadOptions::unlinkBrokenTuning would get past this error.
bool isBrokenTuningLink(const FileError& error);

} // namespace leapwright
