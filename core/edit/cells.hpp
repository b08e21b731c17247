#pragma once

#include "core/level/layer.hpp"

#include <boost/unordered/unordered_flat_map.hpp>

#include <bitset>

namespace leapwright {

/// The most that one box or fill paints.
inline constexpr std::int64_t mostCellsAtOnce = std::int64_t{2048} * 2048;
/// The most that one line paints. Each of its cells may need a chunk of its own.
inline constexpr int longestLine = 8192;

/// Kept within the limits of cells and of coordinates.
Cell cellUnder(const Layer& layer, Vec2 place);
Box boxOfCells(const Layer& layer, CellRange range);
CellRange rangeBetween(Cell a, Cell b);
/// Those that share area with the box.
CellRange cellsOver(const Layer& layer, const Box& box);
std::int64_t countOf(CellRange range);
bool holds(CellRange range, Cell cell);

/// From `from` towards `to`, both included, for no more than longestLine cells.
std::vector<Cell> cellsOnLine(Cell from, Cell to);
std::vector<Cell> cellsIn(CellRange range);
/// The cells within `bounds` that `start` is joined to, side by side, by tiles that `matches`. Nothing if there are
/// more than mostCellsAtOnce.
std::optional<std::vector<Cell>> floodFrom(const TileGrid& grid, Cell start, CellRange bounds,
                                           const std::function<bool(Tile)>& matches);

/// The cells over `area` that hold a tile and have none above them. Nothing for an area of more than longestLine cells.
std::vector<Box> tileTopsIn(const Layer& layer, const Box& area);

/// Reads cells that lie near each other without searching for their chunk each time.
class TileReader {
public:
    explicit TileReader(const TileGrid& grid) : grid_(grid), tiles_(grid.findChunk({})) {}

    Tile at(Cell cell) {
        if (const Cell place = TileGrid::chunkOf(cell); place != place_) {
            place_ = place;
            tiles_ = grid_.findChunk(place);
        }
        return tiles_ != nullptr ? (*tiles_)[TileGrid::indexInChunk(cell)] : Tile{};
    }

private:
    const TileGrid& grid_;
    Cell place_;
    const TileGrid::Tiles* tiles_;
};

/// A set of cells at a bit each.
class CellSet {
public:
    /// False if it was there already.
    bool insert(Cell cell) {
        const Cell place = TileGrid::chunkOf(cell);
        auto bit = chunks_[{place.x, place.y}][TileGrid::indexInChunk(cell)];
        const bool isNew = !bit;
        bit = true;
        return isNew;
    }

private:
    boost::unordered_flat_map<std::pair<int, int>, std::bitset<std::tuple_size_v<TileGrid::Tiles>>> chunks_;
};

} // namespace leapwright
