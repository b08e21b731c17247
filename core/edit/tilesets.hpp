#pragma once

#include "core/level/level.hpp"

#include <functional>

namespace leapwright {

/// A sheet cut into as many whole tiles as fit. The image's size must be known.
Tileset sheetOf(std::string name, ImageFile image, Vec2 tileSize, int margin, int spacing);

/// Adds the set after the others, and returns its first tile.
std::uint32_t addTileset(Level& level, Tileset tileset);
/// The first tile of the level's set that shows the same pictures, which is added if there is none.
std::uint32_t adoptTileset(Level& level, const Tileset& tileset);
/// Null if the level has none.
const Tileset* findTerrain(const Level& level);
const Tileset* findTileset(const Level& level, std::uint32_t firstTile);
/// Whether one of the level's sets has the tile.
bool hasTile(const Level& level, Tile tile);
/// The same tile of a set that begins at `to` in place of `from`.
Tile rebased(Tile tile, std::uint32_t from, std::uint32_t to);

/// `change` must leave the set's first tile and its count as they are.
void changeTileset(Level& level, std::uint32_t firstTile, const std::function<void(Tileset&)>& change);
/// With no role, the tiles take their layer's.
void setTileRoles(Tileset& tileset, std::span<const int> indices, std::optional<Role> role);
/// Its tiles go too, from layers and from objects.
void removeTileset(Level& level, std::uint32_t firstTile);

struct Recut {
    std::uint32_t firstTile = 0;
    /// Painted tiles and objects' pictures whose place the new sheet does not have.
    std::int64_t lost = 0;
};
/// Gives a sheet the image and the cut of another. Each tile keeps its column and row, with its role and its joins.
Recut recutTileset(Level& level, std::uint32_t firstTile, const Tileset& sheet);

/// The art that an object has of its own; empty if it has none.
Tile tileOf(const Object& object);

} // namespace leapwright
