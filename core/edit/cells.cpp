#include "core/edit/cells.hpp"

#include <algorithm>
#include <cmath>

namespace leapwright {

Cell cellUnder(const Layer& layer, Vec2 place) {
    const auto lineOf = [](double at, double offset, double size) {
        const double within = std::min(std::max(at, size - coordinateLimit), coordinateLimit - size);
        return static_cast<int>(std::clamp(std::floor((within - offset) / size), 1.0 - cellLimit, cellLimit - 1.0));
    };
    return {lineOf(place.x, layer.offset.x, layer.cellSize.x), lineOf(place.y, layer.offset.y, layer.cellSize.y)};
}

Box boxOfCells(const Layer& layer, CellRange range) {
    const Box first = layer.boxOf({range.x, range.y});
    return {first.x, first.y, first.width * range.width, first.height * range.height};
}

CellRange rangeBetween(Cell a, Cell b) {
    return {std::min(a.x, b.x), std::min(a.y, b.y), std::abs(a.x - b.x) + 1, std::abs(a.y - b.y) + 1};
}

CellRange cellsOver(const Layer& layer, const Box& box) {
    const Box inner = box.grown(-1e-6);
    return rangeBetween(cellUnder(layer, inner.corner()), cellUnder(layer, inner.corner() + inner.size()));
}

std::int64_t countOf(CellRange range) {
    return std::int64_t{range.width} * range.height;
}

bool holds(CellRange range, Cell cell) {
    return cell.x >= range.x && cell.x < range.x + range.width && cell.y >= range.y && cell.y < range.y + range.height;
}

std::vector<Cell> cellsOnLine(Cell from, Cell to) {
    const int steps = std::max(std::abs(to.x - from.x), std::abs(to.y - from.y));
    std::vector<Cell> cells{from};
    for (int step = 1; step <= std::min(steps, longestLine - 1); ++step) {
        const auto part = [&](int distance) {
            return static_cast<int>(std::lround(static_cast<double>(distance) * step / steps));
        };
        cells.push_back({from.x + part(to.x - from.x), from.y + part(to.y - from.y)});
    }
    return cells;
}

std::vector<Cell> cellsIn(CellRange range) {
    std::vector<Cell> cells;
    cells.reserve(countOf(range));
    for (int y = range.y; y < range.y + range.height; ++y) {
        for (int x = range.x; x < range.x + range.width; ++x) {
            cells.push_back({x, y});
        }
    }
    return cells;
}

std::optional<std::vector<Cell>> floodFrom(const TileGrid& grid, Cell start, CellRange bounds,
                                           const std::function<bool(Tile)>& matches) {
    TileReader reader(grid);
    CellSet tried;
    std::vector<Cell> cells;
    std::vector<Cell> waiting;
    const auto tryCell = [&](Cell cell) {
        if (holds(bounds, cell) && tried.insert(cell) && matches(reader.at(cell))) {
            waiting.push_back(cell);
        }
    };
    tryCell(start);
    while (!waiting.empty()) {
        if (std::ssize(cells) == mostCellsAtOnce) {
            return std::nullopt;
        }
        const Cell cell = cells.emplace_back(waiting.back());
        waiting.pop_back();
        for (const Cell step : {Cell{0, -1}, Cell{0, 1}, Cell{-1, 0}, Cell{1, 0}}) {
            tryCell({cell.x + step.x, cell.y + step.y});
        }
    }
    return cells;
}

std::vector<Box> tileTopsIn(const Layer& layer, const Box& area) {
    std::vector<Box> tops;
    if (const CellRange range = cellsOver(layer, area); countOf(range) <= longestLine) {
        TileReader tiles(layer.tiles);
        for (const Cell cell : cellsIn(range)) {
            if (!tiles.at(cell).empty() && tiles.at({cell.x, cell.y - 1}).empty()) {
                tops.push_back(layer.boxOf(cell));
            }
        }
    }
    return tops;
}

} // namespace leapwright
