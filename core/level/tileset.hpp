#pragma once

#include "core/data/value.hpp"
#include "core/geometry/box.hpp"
#include "core/level/image_file.hpp"
#include "core/level/role.hpp"

#include <map>
#include <optional>
#include <vector>

namespace leapwright {

/// What sets one tile apart from the rest of its set.
struct TileInfo {
    std::optional<Role> role;
    /// Outlines in the tile's own pixels that collide in place of the whole tile.
    std::vector<std::vector<Vec2>> outlines;
    /// In a set with no sheet, the tile's own picture.
    ImageFile image;
    /// The part of that picture that it shows, if not all.
    std::optional<Box> region;
    /// Keys that play and drawing do not use, kept for saving.
    Record extra;

    bool operator==(const TileInfo&) const = default;
};

struct Tileset {
    std::string name;
    /// The Tile number of its tile 0.
    std::uint32_t firstTile = 1;
    /// The built-in terrain has no image: its tile N has the role N and is drawn with that role's own art.
    bool builtIn = false;
    /// The sheet; empty for a collection of single pictures.
    ImageFile image;
    Vec2 tileSize{32, 32};
    int margin = 0;
    int spacing = 0;
    int columns = 0;
    int tileCount = 0;
    /// Added to where each tile is drawn.
    Vec2 drawOffset;
    /// By index within the set; only tiles with something to say.
    std::map<int, TileInfo> tiles;
    Record extra;

    const TileInfo* find(int index) const;
    std::optional<Role> roleOf(int index) const;
    Vec2 sizeOf(int index) const;
    /// The tile's place in the sheet.
    Box sourceOf(int index) const;

    bool operator==(const Tileset&) const = default;
};

Tileset builtInTerrain(std::uint32_t firstTile, Vec2 tileSize);

} // namespace leapwright
