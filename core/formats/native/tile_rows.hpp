#pragma once

#include "core/formats/limits.hpp"
#include "core/formats/native/mapping.hpp"
#include "core/level/tile_grid.hpp"

#include <expected>

// A file holds tiles as one [column, row, "1*20 0*3 7"] for each row: its first cell, then tile numbers, each with a
// count if it repeats. Painting a tile changes one line.

namespace leapwright {

inline constexpr std::size_t mostChunks = limits::cells / std::tuple_size_v<TileGrid::Tiles>;
std::string tooManyCells();

List rowsOf(const TileGrid& tiles);
/// `chunks` counts those of all layers so far, against the limit on cells. A fault's path is the index of its row.
std::expected<TileGrid, Fault> tilesFromRows(const List& rows, std::size_t& chunks);

} // namespace leapwright
