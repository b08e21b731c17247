#pragma once

#include "core/formats/io/files.hpp"
#include "core/level/level.hpp"

#include <map>

namespace leapwright {

struct Format;

struct LoadOptions {
    /// Which level of a file that holds several; empty for the first.
    std::string levelName;
    /// For a map from another editor: what the layer, tile or object class of each name is to be taken for.
    std::map<std::string, std::string> roles;
    /// Gives fresh ids to objects that repeat one, instead of refusing the file.
    bool renumberDuplicates = false;
    /// Opens a level whose shared tuning file cannot be read with a warning, unlinked, instead of refusing it.
    bool unlinkBrokenTuning = false;
};

struct LoadedLevel {
    Level level;
    /// What is amiss but did not stop the load, such as a missing image.
    std::vector<std::string> warnings;
    /// What an import took for what.
    std::vector<std::string> notes;
    /// Of all the levels in the file, if its format can hold several.
    std::vector<std::string> levelNames;
    /// Set by loadLevel.
    const Format* format = nullptr;
};

/// A level in some format, not yet on disk.
struct Export {
    std::string bytes;
    std::vector<Companion> companions;
    /// One sentence for each thing that the format cannot hold.
    std::vector<std::string> losses;
};

struct Format {
    std::string_view title;
    /// In lower case, with the dot; the first is the usual one.
    std::vector<std::string_view> suffixes;
    /// Null for a format that is only written.
    Result<LoadedLevel> (*read)(const std::filesystem::path& file, const LoadOptions& options) = nullptr;
    /// Null for a format that is only read. It touches no file; references are made relative to `file`.
    Result<Export> (*write)(const Level& level, const std::filesystem::path& file) = nullptr;
};

} // namespace leapwright
