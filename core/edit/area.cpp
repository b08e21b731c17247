#include "core/edit/area.hpp"

#include "core/edit/auto_tiler.hpp"
#include "core/edit/cells.hpp"
#include "core/edit/copies.hpp"

#include <algorithm>
#include <cmath>

namespace leapwright {
namespace {

bool hasEditableTiles(const Layer& layer) {
    return isEditable(&layer) && !layer.tiles.empty();
}

bool isOnRim(CellRange range, Cell cell) {
    return !holds({range.x + 1, range.y + 1, range.width - 2, range.height - 2}, cell);
}

/// Takes the box's tiles away unless they are `kept`, and puts them down again if there is somewhere `to` put them.
void shiftTiles(Level& level, const Box& box, bool kept, std::optional<Vec2> to, bool autoTiling) {
    const AutoTiler tiler(level);
    for (Layer& layer : level.layers) {
        if (!hasEditableTiles(layer)) {
            continue;
        }
        const CellRange range = cellsOver(layer, box);
        const Vec2 by = to.value_or(Vec2{});
        const Cell step{static_cast<int>(std::lround(by.x / layer.cellSize.x)),
                        static_cast<int>(std::lround(by.y / layer.cellSize.y))};
        TileReader reader(layer.tiles);
        std::vector<PlacedTile> erased;
        std::vector<PlacedTile> placed;
        std::vector<Cell> unsettled;
        for (const Cell cell : cellsIn(range)) {
            const Tile tile = reader.at(cell);
            const Cell target{cell.x + step.x, cell.y + step.y};
            const bool fits = std::abs(target.x) < cellLimit && std::abs(target.y) < cellLimit;
            if (tile.empty() || !fits || !box.contains(layer.boxOf(cell).centre())) {
                continue;
            }
            if (!kept) {
                erased.push_back({cell, {}});
            }
            if (to) {
                placed.push_back({target, tile});
            }
            if (autoTiling && isOnRim(range, cell)) {
                unsettled.push_back(cell);
            }
            if (autoTiling && to) {
                unsettled.push_back(target);
            }
        }
        layer.tiles.set(erased);
        layer.tiles.set(placed);
        tiler.retile(layer.tiles, unsettled);
    }
}

} // namespace

Layer areaGridOf(const Level& level) {
    std::optional<Layer> grid;
    for (const Layer& layer : level.layers) {
        if (hasEditableTiles(layer) && (!grid || layer.cellSize.x > grid->cellSize.x)) {
            grid = {.offset = layer.offset, .cellSize = layer.cellSize};
        }
    }
    return grid.value_or(Layer{.cellSize = {level.cellSize, level.cellSize}});
}

std::int64_t mostCellsIn(const Level& level, const Box& box) {
    std::int64_t most = 0;
    for (const Layer& layer : level.layers) {
        most = std::max(most, hasEditableTiles(layer) ? countOf(cellsOver(layer, box)) : 0);
    }
    return most;
}

void clearArea(Level& level, const Area& area, bool autoTiling) {
    shiftTiles(level, area.box, false, std::nullopt, autoTiling);
    removeObjects(level, area.objects);
}

Area moveArea(Level& level, const Area& area, const AreaMove& move) {
    if (move.by == Vec2{}) {
        return area;
    }
    shiftTiles(level, area.box, move.copies, move.by, move.autoTiling);
    if (move.copies) {
        return {area.box.moved(move.by), paste(level, copyOf(level, area.objects), {move.by, {}, true})};
    }
    moveObjects(level, area.objects, move.by);
    return {area.box.moved(move.by), area.objects};
}

} // namespace leapwright
