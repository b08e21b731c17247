#pragma once

#include "core/level/tile_grid.hpp"
#include "core/level/tileset.hpp"

namespace leapwright {

/// The neighbours that a tile's picture joins on to, a bit each: clockwise from 1 for the one above.
using Joins = std::uint8_t;

inline constexpr std::array<Cell, 8> neighbourSteps{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

/// A corner counts only where both edges beside it join, which leaves 47 cases.
Joins tidied(Joins joins);

/// Tiles of one set that stand for one material, and take each other's place to suit their neighbours.
/// By index within the set.
using AutoTileGroup = std::map<int, Joins>;

/// They are kept in the set's `extra`.
std::vector<AutoTileGroup> autoTilesOf(const Tileset& tileset);
void storeAutoTiles(Tileset& tileset, std::span<const AutoTileGroup> groups);
/// Null if the tile is in none.
const AutoTileGroup* groupOf(std::span<const AutoTileGroup> groups, int index);

/// A usual way to lay out a group in a sheet.
struct AutoTileLayout {
    int columns;
    int rows;
    /// Row by row; -1 for a place that is not used.
    std::vector<int> joins;
};

std::span<const AutoTileLayout> autoTileLayouts();
/// The one of the block's size; null if there is none.
const AutoTileLayout* layoutOf(CellRange block);

/// Makes a group of a block of the sheet, marked by the layout of that size. With no such layout its tiles join on
/// all sides, to be marked one by one.
void makeAutoTiles(Tileset& tileset, CellRange block);
/// Takes the tiles out of their groups.
void clearAutoTiles(Tileset& tileset, std::span<const int> indices);
/// Turns one of a grouped tile's joins, by its place in neighbourSteps, on or off.
void toggleJoin(Tileset& tileset, int index, int neighbour);

} // namespace leapwright
