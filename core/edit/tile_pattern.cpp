#include "core/edit/tile_pattern.hpp"

#include <algorithm>

namespace leapwright {
namespace {

template <class TileAt>
TilePattern madePattern(int width, int height, TileAt tileAt) {
    TilePattern pattern{width, height, {}};
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            pattern.tiles.push_back(tileAt(x, y));
        }
    }
    return pattern;
}

Tile transposed(Tile tile) {
    // The diagonal flip comes first, so the other two change places.
    const bool unequal = tile.has(Tile::flipX) != tile.has(Tile::flipY);
    return tile.empty() ? tile : Tile{tile.bits ^ Tile::flipDiagonal ^ (unequal ? Tile::flipX | Tile::flipY : 0)};
}

} // namespace

Tile TilePattern::at(int x, int y) const {
    return tiles[(y % height + height) % height * width + (x % width + width) % width];
}

bool TilePattern::isBlank() const {
    return std::ranges::all_of(tiles, &Tile::empty);
}

TilePattern patternOf(const TileGrid& grid, CellRange range) {
    return madePattern(range.width, range.height, [&](int x, int y) { return grid.at({range.x + x, range.y + y}); });
}

Tile flipped(Tile tile, Axis axis) {
    return tile.empty() ? tile : Tile{tile.bits ^ (axis == Axis::Horizontal ? Tile::flipX : Tile::flipY)};
}

TilePattern flipped(const TilePattern& pattern, Axis axis) {
    return madePattern(pattern.width, pattern.height, [&](int x, int y) {
        return flipped(axis == Axis::Horizontal ? pattern.at(-1 - x, y) : pattern.at(x, -1 - y), axis);
    });
}

TilePattern turned(const TilePattern& pattern) {
    const auto across = [&](int x, int y) { return transposed(pattern.at(y, x)); };
    return flipped(madePattern(pattern.height, pattern.width, across), Axis::Horizontal);
}

} // namespace leapwright
