#include "core/edit/arrange.hpp"

#include "core/edit/cells.hpp"
#include "core/edit/copies.hpp"

#include <algorithm>
#include <cmath>

namespace leapwright {
namespace {

double along(Vec2 vector, Axis axis) {
    return axis == Axis::Horizontal ? vector.x : vector.y;
}

void shift(Object& object, Axis axis, double distance) {
    object.box = withinLimits(object.box.moved(axis == Axis::Horizontal ? Vec2{distance, 0} : Vec2{0, distance}));
}

} // namespace

void alignObjects(Level& level, IdSpan ids, Axis axis, double share) {
    const auto lineOf = [&](const Box& box) { return along(box.corner() + box.size() * share, axis); };
    const double line = lineOf(ids.size() > 1 ? boundsOf(level, ids).value_or(level.bounds) : level.bounds);
    changeObjects(level, ids, [&](Object& object) { shift(object, axis, line - lineOf(footprintOf(level, object))); });
}

void distributeObjects(Level& level, IdSpan ids, Axis axis) {
    std::vector<std::pair<Box, const Object*>> row;
    double filled = 0;
    forEachOf(level, ids, [&](const Object& object) {
        filled += along(row.emplace_back(footprintOf(level, object), &object).first.size(), axis);
    });
    if (row.size() < 3) {
        return;
    }
    std::ranges::stable_sort(row, {}, [&](const auto& entry) { return along(entry.first.centre(), axis); });
    const Box last = row.back().first;
    double next = along(row.front().first.corner(), axis);
    const double gap = (along(last.corner() + last.size(), axis) - next - filled) / static_cast<double>(row.size() - 1);

    std::vector<Object> moved;
    for (const auto& [footprint, object] : row) {
        shift(moved.emplace_back(*object), axis, std::round(next - along(footprint.corner(), axis)));
        next += along(footprint.size(), axis) + gap;
    }
    level.objects.put(std::move(moved));
}

void fitWorldToContents(Level& level) {
    std::optional<Box> contents = boundsOf(level, idsOf(level));
    for (const Layer& layer : level.layers) {
        if (const std::optional<CellRange> cells = layer.tiles.extent()) {
            const Box tiles = boxOfCells(layer, *cells);
            contents = contents ? contents->united(tiles) : tiles;
        }
    }
    if (contents) {
        const double cell = level.cellSize;
        const auto down = [cell](double edge) { return std::floor(edge / cell) * cell + 0.0; };
        const auto up = [cell](double edge) { return std::ceil(edge / cell) * cell; };
        const Box firstCell{down(contents->left()), down(contents->top()), cell, cell};
        level.bounds = withinLimits(
            firstCell.united(Box::between(firstCell.corner(), {up(contents->right()), up(contents->bottom())})));
    }
}

} // namespace leapwright
