#include "core/edit/painting.hpp"

#include "core/edit/objects.hpp"
#include "core/edit/tilesets.hpp"

#include <algorithm>

namespace leapwright {
namespace {

/// Nothing for a brush that suits cells of any size.
std::optional<Vec2> tileSizeOf(const Level& level, const TileBrush& brush) {
    for (const Tile tile : brush.pattern.tiles) {
        if (const Tileset* tileset = level.sourceOf(tile).tileset; !brush.isTerrain && tileset != nullptr) {
            return tileset->builtIn || tileset->image.empty() ? std::nullopt : std::optional(tileset->tileSize);
        }
    }
    return std::nullopt;
}

} // namespace

TileBrush terrainBrush(Role role) {
    return {{1, 1, {Tile{static_cast<std::uint32_t>(role) + 1}}}, true};
}

TilePattern patternIn(const Level& level, const TileBrush& brush) {
    const Tileset* terrain = findTerrain(level);
    TilePattern pattern = brush.pattern;
    for (Tile& tile : pattern.tiles) {
        if (brush.isTerrain) {
            tile = terrain != nullptr ? rebased(tile, 1, terrain->firstTile) : Tile{};
        } else if (!hasTile(level, tile)) {
            tile = {};
        }
    }
    return pattern;
}

TilePattern adoptBrush(Level& level, const TileBrush& brush) {
    if (brush.isTerrain) {
        adoptTileset(level, builtInTerrain(1, Layer{}.cellSize));
    }
    return patternIn(level, brush);
}

const Layer* layerToPaint(const Level& level, LayerId current, const TileBrush& brush) {
    const std::optional<Vec2> size = tileSizeOf(level, brush);
    const auto meritOf = [&](const Layer& layer) {
        return std::tuple(layer.id == current, isEditable(&layer), layer.cellSize == size,
                          layer.role != Role::Decoration);
    };
    const Layer* best = nullptr;
    for (const Layer& layer : level.layers) {
        if (layer.type == LayerType::Tiles && (best == nullptr || meritOf(layer) >= meritOf(*best))) {
            best = &layer;
        }
    }
    return best;
}

Layer newTileLayer(const Level& level, const TileBrush& brush) {
    Layer layer{.name = "Tiles", .type = LayerType::Tiles, .role = Role::Solid};
    layer.cellSize = tileSizeOf(level, brush).value_or(layer.cellSize);
    return layer;
}

std::optional<LayerId> addTileLayer(Level& level, Layer layer) {
    layer.id = 0;
    while (level.findLayer(layer.id) != nullptr) {
        ++layer.id;
    }
    if (layer.id > highestLayerId) {
        return std::nullopt;
    }
    return level.layers.insert(std::ranges::find(level.layers, LayerType::Objects, &Layer::type), std::move(layer))->id;
}

void paintCells(TileGrid& grid, std::span<const Cell> cells, const TilePattern& pattern, Cell origin,
                const AutoTiler* tiler) {
    const bool erases = pattern.isBlank();
    std::vector<PlacedTile> tiles;
    tiles.reserve(cells.size());
    for (const Cell cell : cells) {
        const Tile tile = pattern.at(cell.x - origin.x, cell.y - origin.y);
        if ((erases || !tile.empty()) && std::abs(cell.x) < cellLimit && std::abs(cell.y) < cellLimit) {
            tiles.push_back({cell, tile});
        }
    }
    grid.set(tiles);
    if (tiler != nullptr && pattern.tiles.size() == 1) {
        tiler->retile(grid, cells);
    }
}

} // namespace leapwright
