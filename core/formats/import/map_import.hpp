#pragma once

#include "core/formats/format.hpp"
#include "core/formats/import/role_sheet.hpp"

namespace leapwright {

/// A map from another editor as a level, with what was taken for what.
struct ImportedMap {
    LoadedLevel loaded;
    std::vector<Subject> subjects;
    /// Whether the map marks no start, so that one was picked.
    bool startPicked = false;
    /// Whether the map carries no tuning, so that one was scaled to its cells.
    bool tuningSuggested = false;
};

/// Whether the file is, by its suffix, one that importMap may be able to read.
bool isMapFile(const std::filesystem::path& file);

/// Reads a Tiled map in either syntax, or one level of an LDtk project.
Result<ImportedMap> importMap(const std::filesystem::path& file, const LoadOptions& options = {});
/// As if `file` held the bytes.
Result<ImportedMap> importMapBytes(std::string bytes, const std::filesystem::path& file, const LoadOptions& options);

/// importMap for the table of formats.
Result<LoadedLevel> readMapFile(const std::filesystem::path& file, const LoadOptions& options);

} // namespace leapwright
