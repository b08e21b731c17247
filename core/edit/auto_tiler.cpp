#include "core/edit/auto_tiler.hpp"

#include "core/edit/cells.hpp"

#include <algorithm>
#include <bit>

namespace leapwright {
namespace {

/// One wrong edge shows more than all the corners.
int mismatchOf(Joins a, Joins b) {
    const auto differing = static_cast<unsigned>(a ^ b);
    return 5 * std::popcount(differing & 0b01010101U) + std::popcount(differing & 0b10101010U);
}

std::vector<Tile> nearestTiles(const AutoTileGroup& group, std::uint32_t firstTile, Joins wanted) {
    std::vector<Tile> tiles;
    int least = 0;
    for (const auto& [index, joins] : group) {
        const int mismatch = mismatchOf(joins, wanted);
        if (tiles.empty() || mismatch < least) {
            tiles.clear();
            least = mismatch;
        }
        if (mismatch == least && (tiles.empty() || joins == group.at(static_cast<int>(tiles[0].bits - firstTile)))) {
            tiles.push_back({firstTile + index});
        }
    }
    return tiles;
}

std::size_t scatterOf(Cell cell) {
    const std::uint32_t mixed =
        static_cast<std::uint32_t>(cell.x) * 0x9e3779b1 + static_cast<std::uint32_t>(cell.y) * 0x85ebca77;
    return (mixed ^ mixed >> 15) * 0x2c1b3c6d >> 16;
}

} // namespace

AutoTiler::AutoTiler(const Level& level) {
    for (const auto& tileset : level.tilesets) {
        for (const AutoTileGroup& group : autoTilesOf(*tileset)) {
            for (const auto& mark : group) {
                groupNumbers_[tileset->firstTile + mark.first] = static_cast<int>(choices_.size());
            }
            Choices& choices = choices_.emplace_back();
            for (int any = 0; any < 256; ++any) {
                if (const auto joins = static_cast<Joins>(any); tidied(joins) == joins) {
                    choices[joins] = nearestTiles(group, tileset->firstTile, joins);
                }
            }
        }
    }
}

bool AutoTiler::areAlike(Tile a, Tile b) const {
    return a.number() == b.number() || (groupNumberOf(a) >= 0 && groupNumberOf(a) == groupNumberOf(b));
}

void AutoTiler::retile(TileGrid& grid, std::span<const Cell> cells) const {
    if (groupNumbers_.empty()) {
        return;
    }
    TileReader reader(grid);
    CellSet done;
    std::vector<PlacedTile> changes;
    const auto suit = [&](Cell cell) {
        const int group = done.insert(cell) ? groupNumberOf(reader.at(cell)) : -1;
        if (group < 0) {
            return;
        }
        unsigned joins = 0;
        for (unsigned i = 0; i < neighbourSteps.size(); ++i) {
            const Tile neighbour = reader.at({cell.x + neighbourSteps[i].x, cell.y + neighbourSteps[i].y});
            joins |= unsigned{groupNumberOf(neighbour) == group} << i;
        }
        const std::vector<Tile>& tiles = choices_[group].at(tidied(static_cast<Joins>(joins)));
        changes.push_back({cell, tiles[scatterOf(cell) % tiles.size()]});
    };
    for (const Cell cell : cells) {
        suit(cell);
        for (const Cell step : neighbourSteps) {
            suit({cell.x + step.x, cell.y + step.y});
        }
    }
    grid.set(changes);
}

int AutoTiler::groupNumberOf(Tile tile) const {
    const auto found = groupNumbers_.find(tile.number());
    return found != groupNumbers_.end() ? found->second : -1;
}

} // namespace leapwright
