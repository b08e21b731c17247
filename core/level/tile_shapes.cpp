#include "core/level/tile_shapes.hpp"

#include <algorithm>

namespace leapwright {
namespace {

constexpr int cellBits = 21;
constexpr int side = TileGrid::chunkSide;

/// The roles of a chunk's cells that are still to be merged; Decoration elsewhere.
using PlainCells = std::array<Role, std::size_t{side} * side>;

Object shapeOf(const Layer& layer, Cell cell, std::string_view kind, const Box& box, Record fields = {}) {
    return {tileId(layer.id, cell), std::string(kind), box, layer.id, 0, std::move(fields)};
}

std::vector<Vec2> flipped(std::vector<Vec2> outline, Tile tile, Vec2 size) {
    for (Vec2& point : outline) {
        if (tile.has(Tile::flipDiagonal)) {
            std::swap(point.x, point.y);
        }
        point = {tile.has(Tile::flipX) ? size.x - point.x : point.x,
                 tile.has(Tile::flipY) ? size.y - point.y : point.y};
    }
    return outline;
}

void addOutline(std::vector<Object>& shapes, Object shape, Role role, const std::vector<Vec2>& outline) {
    const Box around = Box::holding(outline);
    const bool isBox = outline.size() == 4 && std::ranges::all_of(outline, [&](Vec2 point) {
                           return (point.x == around.left() || point.x == around.right()) &&
                                  (point.y == around.top() || point.y == around.bottom());
                       });
    if (!isBox && (role == Role::Solid || role == Role::Slope)) {
        shape.kind = "polygon";
        shape.box = {shape.box.x, shape.box.y, 0, 0};
        shape.fields = {{"points", pathOf(outline)}};
    } else {
        shape.kind = infoOf(role == Role::Slope ? Role::Solid : role).kind;
        shape.box = around.moved(shape.box.corner());
    }
    shapes.push_back(std::move(shape));
}

/// Adds the shapes of a tile that cannot merge with its neighbours, or returns false for one that can.
bool addOwnShapes(std::vector<Object>& shapes, const Layer& layer, Cell cell, Tile tile, const TileSource& source) {
    const Role role = roleOf(layer, source);
    const Box box = tileBoxOf(layer, cell, tile, source);
    const TileInfo* info = source.tileset != nullptr ? source.tileset->find(source.index) : nullptr;
    if (role == Role::Pickup) {
        shapes.push_back(shapeOf(layer, cell, infoOf(role).kind, Box::around(box.centre(), {})));
    } else if (info != nullptr && !info->outlines.empty()) {
        for (const auto& outline : info->outlines) {
            if (!outline.empty()) {
                addOutline(shapes, shapeOf(layer, cell, "", box), role, flipped(outline, tile, box.size()));
            }
        }
    } else if (role == Role::Slope) {
        shapes.push_back(shapeOf(layer, cell, "slope", box, {{"rises", tile.has(Tile::flipX) ? "left" : "right"}}));
    } else if (box != layer.boxOf(cell)) {
        shapes.push_back(shapeOf(layer, cell, infoOf(role).kind, box));
    } else {
        return false;
    }
    return true;
}

/// Takes the largest box that begins at (x, y), widest first, out of `cells`.
CellRange takeBox(PlainCells& cells, int x, int y) {
    const Role role = cells[y * side + x];
    CellRange box{x, y, 1, 1};
    while (x + box.width < side && cells[y * side + x + box.width] == role) {
        ++box.width;
    }
    const auto row = [&](int below) { return std::span(cells).subspan((y + below) * side + x, box.width); };
    // Each row of one-way tiles is a floor of its own.
    while (role != Role::OneWay && y + box.height < side && std::ranges::count(row(box.height), role) == box.width) {
        ++box.height;
    }
    for (int below = 0; below < box.height; ++below) {
        std::ranges::fill(row(below), Role::Decoration);
    }
    return box;
}

} // namespace

Box tileBoxOf(const Layer& layer, Cell cell, Tile tile, const TileSource& source) {
    const Box box = layer.boxOf(cell);
    if (source.tileset == nullptr || source.tileset->builtIn) {
        return box;
    }
    Vec2 size = source.tileset->sizeOf(source.index);
    if (tile.has(Tile::flipDiagonal)) {
        std::swap(size.x, size.y);
    }
    return Box{box.x, box.y + (box.height - size.y), size.x, size.y}.moved(source.tileset->drawOffset);
}

Role roleOf(const Layer& layer, const TileSource& source) {
    const Role fallback = layer.role.value_or(Role::Decoration);
    if (layer.role == Role::Decoration || source.tileset == nullptr) {
        return fallback;
    }
    return source.tileset->roleOf(source.index).value_or(fallback);
}

ObjectId tileId(LayerId layer, Cell cell) {
    return highestObjectId + 1 +
           ((ObjectId{layer} << cellBits | (cell.y + cellLimit)) << cellBits | (cell.x + cellLimit));
}

LayerId layerOfTileId(ObjectId id) {
    return static_cast<LayerId>(id >> 2 * cellBits & highestLayerId);
}

Cell cellOfTileId(ObjectId id) {
    constexpr ObjectId mask = (1 << cellBits) - 1;
    return {static_cast<int>(id & mask) - cellLimit, static_cast<int>(id >> cellBits & mask) - cellLimit};
}

std::vector<Object> shapesOfChunk(const Level& level, const Layer& layer, Cell place) {
    std::vector<Object> shapes;
    const TileGrid::Tiles* tiles = layer.tiles.findChunk(place);
    if (tiles == nullptr || layer.role == Role::Decoration) {
        return shapes;
    }
    const auto cellAt = [place](int index) {
        return Cell{place.x * side + index % side, place.y * side + index / side};
    };

    PlainCells plain{};
    for (int i = 0; i < side * side; ++i) {
        const Tile tile = (*tiles)[i];
        if (tile.empty()) {
            continue;
        }
        const TileSource source = level.sourceOf(tile);
        const Role role = roleOf(layer, source);
        if (role != Role::Decoration && !addOwnShapes(shapes, layer, cellAt(i), tile, source)) {
            plain[i] = role;
        }
    }
    for (int i = 0; i < side * side; ++i) {
        if (const Role role = plain[i]; role != Role::Decoration) {
            const CellRange cells = takeBox(plain, i % side, i / side);
            const Box first = layer.boxOf(cellAt(i));
            shapes.push_back(shapeOf(layer, cellAt(i), infoOf(role).kind,
                                     {first.x, first.y, cells.width * first.width, cells.height * first.height}));
        }
    }
    return shapes;
}

} // namespace leapwright
