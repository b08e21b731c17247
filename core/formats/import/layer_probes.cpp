#include "core/formats/import/layer_probes.hpp"

#include <algorithm>
#include <cmath>

namespace leapwright {
namespace {

template <class Test>
double shareOfSurface(const Layer& layer, Test test) {
    const std::vector<Box> surface = someSurfaceCellsOf(layer);
    return static_cast<double>(std::ranges::count_if(surface, test)) /
           std::max(static_cast<double>(surface.size()), 1.0);
}

} // namespace

std::vector<Box> someSurfaceCellsOf(const Layer& layer) {
    constexpr std::size_t mostChunks = 16;
    constexpr int side = TileGrid::chunkSide;
    const auto chunks = layer.tiles.chunks();
    std::vector<Box> cells;
    for (std::size_t i = 0; i < chunks.size(); i += chunks.size() / mostChunks + 1) {
        for (int index = 0; index < side * side; ++index) {
            const Cell cell{chunks[i].place.x * side + index % side, chunks[i].place.y * side + index / side};
            if (!(*chunks[i].tiles)[index].empty() && layer.tiles.at({cell.x, cell.y - 1}).empty()) {
                cells.push_back(layer.boxOf(cell));
            }
        }
    }
    constexpr std::size_t mostCells = 64;
    std::vector<Box> some;
    for (std::size_t i = 0; i < cells.size(); i += cells.size() / mostCells + 1) {
        some.push_back(cells[i]);
    }
    return some;
}

Tile tileAt(const Layer& layer, Vec2 place) {
    const auto cellOf = [](double distance, double size) {
        return static_cast<int>(std::clamp<double>(std::floor(distance / size), -cellLimit, cellLimit));
    };
    place -= layer.offset;
    return layer.tiles.at({cellOf(place.x, layer.cellSize.x), cellOf(place.y, layer.cellSize.y)});
}

bool hasTileBelow(const Layer& layer, Vec2 place) {
    constexpr int longestFall = 256;
    for (int rows = 0; rows < longestFall; ++rows) {
        if (hasTileAt(layer, place + Vec2{0, rows * layer.cellSize.y})) {
            return true;
        }
    }
    return false;
}

bool buries(const Layer& layer, Vec2 place) {
    return hasTileAt(layer, place) && hasTileAt(layer, place - Vec2{0, layer.cellSize.y});
}

bool hasFloors(const Layer& layer) {
    return shareOfSurface(layer,
                          [&](const Box& cell) { return hasTileAt(layer, cell.centre() + Vec2{cell.width, 0}); }) > 0.5;
}

bool buriesSurfaceOf(const Layer& layer, const Layer& front) {
    return shareOfSurface(front, [&](const Box& cell) { return buries(layer, cell.centre() - Vec2{0, cell.height}); }) >
           0.5;
}

bool underlies(const Layer& layer, const Layer& front) {
    return shareOfSurface(front, [&](const Box& cell) { return hasTileAt(layer, cell.centre()); }) > 0.8;
}

bool isTracedBy(const Layer& layer, std::span<const Box> boxes) {
    const auto isTraced = [&](const Box& cell) {
        return std::ranges::any_of(boxes, [&](const Box& box) {
            return box.left() < cell.centre().x && cell.centre().x < box.right() &&
                   std::abs(box.top() - cell.top()) <= cell.height / 2;
        });
    };
    // Bushes and clouds have a surface too.
    return shareOfSurface(layer, isTraced) > 1.0 / 3;
}

} // namespace leapwright
