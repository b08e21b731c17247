#pragma once

#include "core/level/image_file.hpp"
#include "core/level/object.hpp"
#include "core/level/role.hpp"
#include "core/level/tile_grid.hpp"

#include <optional>

namespace leapwright {

enum class LayerType : std::uint8_t { Objects, Tiles, Image };

/// Layer ids lie in 0 to this, so that one fits in the id of a tile.
inline constexpr LayerId highestLayerId = 1023;

/// Hiding, locking, fading and parallax change the picture only; play is the same.
struct Layer {
    LayerId id = 0;
    std::string name = "Objects";
    LayerType type = LayerType::Objects;
    bool visible = true;
    bool locked = false;
    double opacity = 1;
    /// 1 moves with the level and 0 stays with the camera.
    Vec2 parallax{1, 1};
    /// "#rrggbb" or "#aarrggbb" that multiplies its art, or empty.
    std::string tint;
    /// Where the corner of cell (0, 0) or of the image lies. Objects carry their own positions.
    Vec2 offset;

    Vec2 cellSize{32, 32};
    /// The role of tiles that have none of their own. Decoration overrules theirs too.
    std::optional<Role> role;
    TileGrid tiles;

    ImageFile image;
    bool repeatX = false;
    bool repeatY = false;

    /// Keys that play and drawing do not use, kept for saving.
    Record extra;

    Box boxOf(Cell cell) const {
        return {offset.x + cell.x * cellSize.x, offset.y + cell.y * cellSize.y, cellSize.x, cellSize.y};
    }

    bool operator==(const Layer&) const = default;
};

} // namespace leapwright
