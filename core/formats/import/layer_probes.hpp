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
/// Whether its surface mostly runs on from cell to cell, as floors do and scattered trees do not.
bool hasFloors(const Layer& layer);
/// Whether one who stood on `front` would mostly be deep within `layer`.
bool buriesSurfaceOf(const Layer& layer, const Layer& front);
/// Whether `layer` has a tile nearly everywhere that the surface of `front` does, as soil has behind its pebbles.
bool underlies(const Layer& layer, const Layer& front);
/// Whether the tops of the boxes follow much of the layer's surface, as collision shapes follow their picture.
bool isTracedBy(const Layer& layer, std::span<const Box> boxes);

} // namespace leapwright
