#pragma once

#include "core/formats/import/map_import.hpp"
#include "core/formats/tiled/syntax/document.hpp"

namespace leapwright {

/// The paths in `map` are relative to `file`.
Result<ImportedMap> levelOfTiledMap(TiledDocument map, const std::filesystem::path& file, const LoadOptions& options);

} // namespace leapwright
