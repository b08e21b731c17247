#pragma once

#include "core/level/role.hpp"

#include <span>
#include <string>

namespace leapwright {

/// The built-in terrain as plain tiles. It joins up by itself here; for Tiled each way of joining is a tile. The first
/// row has one tile for each role, in their order.
inline constexpr int terrainColumns = static_cast<int>(roles.size());
inline constexpr int terrainTileCount = 3 * terrainColumns;

/// The sides of a cell on which the same stuff does not go on.
struct OpenSides {
    bool top = true;
    bool right = false;
    bool bottom = false;
    bool left = false;
};

int terrainTileFor(Role role, OpenSides open);
Role roleOfTerrainTile(int index);

/// A PNG of these terrain tiles, in rows of `columns`.
std::string paintTerrainSheet(std::span<const int> tiles, int columns, int tileWidth, int tileHeight);

} // namespace leapwright
