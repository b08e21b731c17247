#pragma once

#include "core/edit/auto_tiler.hpp"
#include "core/edit/tile_pattern.hpp"

namespace leapwright {

/// What the tile tools paint with.
struct TileBrush {
    TilePattern pattern;
    /// Its numbers then count from 1 within the built-in terrain, which the level need not have yet.
    bool isTerrain = false;

    bool operator==(const TileBrush&) const = default;
};

TileBrush terrainBrush(Role role);
/// The brush in the level's own numbers. It is blank if the level lacks the tileset.
TilePattern patternIn(const Level& level, const TileBrush& brush);
/// The same, after giving the level the built-in terrain if the brush needs it.
TilePattern adoptBrush(Level& level, const TileBrush& brush);

/// Where the brush paints: on the current layer if it holds tiles, otherwise on the best that does; null if none does.
const Layer* layerToPaint(const Level& level, LayerId current, const TileBrush& brush);
/// A solid layer with cells that suit the brush.
Layer newTileLayer(const Level& level, const TileBrush& brush);
/// Puts it under the objects with a free id, which it returns; nothing if the level has all the layers that it may.
std::optional<LayerId> addTileLayer(Level& level, Layer layer);

/// Fills the cells from a pattern that repeats from `origin`; a blank one erases them. With a `tiler`, a pattern of one
/// tile is then made to suit its neighbours, and they to suit it.
void paintCells(TileGrid& grid, std::span<const Cell> cells, const TilePattern& pattern, Cell origin,
                const AutoTiler* tiler = nullptr);

} // namespace leapwright
