#pragma once

#include "core/formats/import/map_import.hpp"

namespace leapwright {

/// What the user chose for one file.
struct ImportChoices {
    /// Empty for the first.
    std::string levelName;
    /// By subjects' keys. The levels of a project share them, as they share their layers.
    RoleChoices roles;

    bool operator==(const ImportChoices&) const = default;
};

ImportChoices rememberedChoices(const std::filesystem::path& file);
void rememberChoices(const std::filesystem::path& file, const ImportChoices& choices);

/// Passes over choices that this level has no use for, as when a layer has since been renamed.
Result<ImportedMap> importWith(const std::filesystem::path& file, const ImportChoices& choices);

} // namespace leapwright
