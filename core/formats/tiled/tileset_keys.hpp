#pragma once

#include "core/formats/tiled/syntax/tile_data.hpp"
#include "core/level/tileset.hpp"

#include <set>

namespace leapwright {

/// The tileset that Tiled's keys describe, with no roles yet. It keeps the keys whole.
OrCause<Tileset> tilesetOf(const Record& keys, const std::filesystem::path& map);

/// Its kept keys, which are relative to `origin`, with the edits made since, for a map at `map`. An external tileset
/// stays a link unless it was edited.
Record keysOfTileset(const Tileset& tileset, const std::filesystem::path& origin, const std::filesystem::path& map,
                     std::set<std::string>& losses);

} // namespace leapwright
