#pragma once

#include "core/level/tile_grid.hpp"

namespace leapwright {

enum class Axis : std::uint8_t { Horizontal, Vertical };

/// A block of tiles to paint with. Its empty cells leave what is under them.
struct TilePattern {
    int width = 1;
    int height = 1;
    /// Row by row.
    std::vector<Tile> tiles{Tile{}};

    /// It repeats without end.
    Tile at(int x, int y) const;
    bool isBlank() const;

    bool operator==(const TilePattern&) const = default;
};

TilePattern patternOf(const TileGrid& grid, CellRange range);
Tile flipped(Tile tile, Axis axis);
TilePattern flipped(const TilePattern& pattern, Axis axis);
/// A quarter turn clockwise.
TilePattern turned(const TilePattern& pattern);

} // namespace leapwright
