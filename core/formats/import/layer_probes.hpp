#pragma once

#include "core/level/layer.hpp"

// What the lie of a layer's tiles says of it, where its name says too little.

namespace leapwright {

/// Cells with none above them, from all over the layer.
std::vector<Box> someSurfaceCellsOf(const Layer& layer);

Tile tileAt(const Layer& layer, Vec2 place);
inline bool hasTileAt(const Layer& layer, Vec2 place) {
    return !tileAt(layer, place).empty();
}
/// Whether one who is at `place` would fall onto a tile.
bool hasTileBelow(const Layer& layer, Vec2 place);
/// Whether `place` is more than a cell deep in tiles.
bool buries(const Layer& layer, Vec2 place);
/// Whether the tops of the boxes follow much of the layer's surface, as collision shapes follow their picture.
bool isTracedBy(const Layer& layer, std::span<const Box> boxes);

} // namespace leapwright
