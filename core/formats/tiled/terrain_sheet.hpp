#pragma once

#include "core/formats/tiled/terrain_art.hpp"

#include <span>
#include <string>

namespace leapwright {

/// The built-in terrain as plain tiles. It joins up by itself here; for Tiled each way of joining is a tile. The first
/// row has one tile for each role, in their order.
inline constexpr int terrainColumns = static_cast<int>(roles.size());
inline constexpr int terrainTileCount = 3 * terrainColumns;

int terrainTileFor(Role role, OpenSides open);
Role roleOfTerrainTile(int index);

/// A PNG of these terrain tiles, in rows of `columns`.
std::string paintTerrainSheet(std::span<const int> tiles, int columns, int tileWidth, int tileHeight);

} // namespace leapwright
