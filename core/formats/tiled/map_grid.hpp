#pragma once

#include "core/formats/tiled/syntax/tile_data.hpp"
#include "core/formats/tiled/terrain_export.hpp"

namespace leapwright {

// A Tiled map has one size of cell, and a level one for each layer. A layer with larger cells than the map's has its
// tiles in the bottom left of each, from where Tiled draws them up and to the right.

/// The bounds of a level that came from a map with these keys and says nothing else of them.
Box boundsOfMap(const Record& map, const Level& level);

/// Sets a layer's cells and tiles. `cellSize` is the one that its map states for it, or zero.
/// `chunks` counts those of the whole level. Returns why not, if there are too many.
std::optional<std::string> fillTileLayer(Layer& layer, std::span<const TileBlock> blocks, Vec2 mapCell, Vec2 cellSize,
                                         std::size_t& chunks);

/// Changes a map's cell size, width, height and "infinite" as far as it must to hold the level.
void fitMapToLevel(Record& map, const Level& level, std::set<std::string>& losses);
/// A layer's tiles, for a map that was fitted to its level.
OrCause<std::vector<TileBlock>> blocksOf(const Layer& layer, const Record& map, const TerrainExport& terrain,
                                         CellBudget& budget);

} // namespace leapwright
