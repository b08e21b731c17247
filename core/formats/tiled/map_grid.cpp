#include "core/formats/tiled/map_grid.hpp"

#include "core/formats/native/tile_rows.hpp"
#include "core/formats/tiled/kept.hpp"
#include "core/formats/tiled/object_kind.hpp"

#include <boost/unordered/unordered_flat_set.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <numeric>

namespace leapwright {
namespace {

constexpr int usualChunkSide = 16;
/// Past this, a map that is mostly empty is written in chunks.
constexpr double mostCellsUnchunked = 4 << 20;

int floorDivided(int number, int divisor) {
    return number / divisor - (number % divisor < 0 ? 1 : 0);
}

Cell wholePixelsOf(Vec2 size) {
    const auto side = [](double pixels) {
        return static_cast<int>(std::clamp(std::round(pixels), 1.0, coordinateLimit));
    };
    return {side(size.x), side(size.y)};
}

/// How many of the map's cells one of the layer's spans.
Cell strideOf(Vec2 layerCell, Vec2 mapCell) {
    const Cell own = wholePixelsOf(layerCell);
    const Cell grid = wholePixelsOf(mapCell);
    return {std::clamp(own.x / grid.x, 1, cellLimit), std::clamp(own.y / grid.y, 1, cellLimit)};
}

std::vector<PlacedTile> placedTilesOf(std::span<const TileBlock> blocks) {
    std::vector<PlacedTile> placed;
    for (const auto& [range, tiles] : blocks) {
        for (int i = 0; i < std::ssize(tiles); ++i) {
            if (!tiles[i].empty()) {
                placed.push_back({{range.x + i % range.width, range.y + i / range.width}, tiles[i]});
            }
        }
    }
    return placed;
}

/// False, and no change, if a tile was painted between the large cells.
bool coarsen(std::vector<PlacedTile>& placed, Cell stride) {
    const auto coarse = [&](Cell cell) { return Cell{floorDivided(cell.x, stride.x), floorDivided(cell.y, stride.y)}; };
    const bool fits = std::ranges::all_of(placed, [&](const PlacedTile& tile) {
        return Cell{coarse(tile.cell).x * stride.x, (coarse(tile.cell).y + 1) * stride.y - 1} == tile.cell;
    });
    for (PlacedTile& tile : placed) {
        tile.cell = fits ? coarse(tile.cell) : tile.cell;
    }
    return fits;
}

std::size_t chunksUnder(CellRange range) {
    const Cell first = TileGrid::chunkOf({range.x, range.y});
    const Cell last = TileGrid::chunkOf({range.x + range.width, range.y + range.height});
    return static_cast<std::size_t>(last.x - first.x + 1) * (last.y - first.y + 1);
}

std::size_t chunksUnder(std::span<const PlacedTile> placed) {
    boost::unordered_flat_set<std::pair<int, int>> places;
    for (const PlacedTile& tile : placed) {
        places.emplace(TileGrid::chunkOf(tile.cell).x, TileGrid::chunkOf(tile.cell).y);
    }
    return places.size();
}

Cell commonCellOf(const Record& map, const Level& level, std::set<std::string>& losses) {
    const bool hasOwn = map["tilewidth"].isNumber();
    const bool hasTiles = std::ranges::contains(level.layers, LayerType::Tiles, &Layer::type);
    Cell common = wholePixelsOf(pairOf(map, "tilewidth", "tileheight", {level.cellSize, level.cellSize}));
    common = hasTiles && (!hasOwn || isMadeHere(level)) ? Cell() : common;
    for (const Layer& layer : level.layers) {
        if (layer.type == LayerType::Tiles) {
            const Cell own = wholePixelsOf(layer.cellSize);
            common = {std::gcd(common.x, own.x), std::gcd(common.y, own.y)};
            if (Vec2{1.0 * own.x, 1.0 * own.y} != layer.cellSize) {
                losses.insert(
                    fmt::format("Tiled's cells are whole pixels, so those of the layer \"{}\" became {} × {}.",
                                layer.name, own.x, own.y));
            }
        }
    }
    return common;
}

} // namespace

Box boundsOfMap(const Record& map, const Level& level) {
    const Box stated{0, 0, map["width"].number() * map["tilewidth"].number(),
                     map["height"].number() * map["tileheight"].number()};
    std::optional<Box> bounds;
    const auto include = [&](const Box& box) { bounds = bounds ? bounds->united(box) : box; };
    if (!map["infinite"].flag()) {
        include(stated);
    }
    for (const Layer& layer : level.layers) {
        // Only an offset or a grid of its own can take a finite layer outside its map.
        const bool mayStickOut = map["infinite"].flag() || layer.offset != Vec2();
        if (const auto cells = mayStickOut && layer.parallax == Vec2{1, 1} ? layer.tiles.extent() : std::nullopt) {
            include(layer.boxOf({cells->x, cells->y}));
            include(layer.boxOf({cells->x + cells->width - 1, cells->y + cells->height - 1}));
        }
    }
    if (!bounds) {
        include(stated);
        level.objects.forEach([&](const Object& object) { include(object.box); });
    }
    return bounds->united({bounds->x, bounds->y, map["tilewidth"].number(), map["tileheight"].number()});
}

std::optional<std::string> fillTileLayer(Layer& layer, std::span<const TileBlock> blocks, Vec2 mapCell, Vec2 cellSize,
                                         std::size_t& chunks) {
    const Cell stride = strideOf(cellSize, mapCell);
    const bool isOneBlock = blocks.size() == 1 && stride == Cell{1, 1};
    std::vector<PlacedTile> placed = isOneBlock ? std::vector<PlacedTile>() : placedTilesOf(blocks);
    const bool isCoarse = stride != Cell{1, 1} && coarsen(placed, stride);
    layer.cellSize = isCoarse ? Vec2{mapCell.x * stride.x, mapCell.y * stride.y} : mapCell;

    if (chunks + (isOneBlock ? chunksUnder(blocks.front().range) : chunksUnder(placed)) > mostChunks) {
        return fmt::format("the map's tiles are spread over more than the limit of {} cells", limits::cells);
    }
    if (isOneBlock) {
        layer.tiles.set(blocks.front().range, blocks.front().tiles);
    } else {
        layer.tiles.set(placed);
    }
    chunks += layer.tiles.chunks().size();
    return std::nullopt;
}

void fitMapToLevel(Record& map, const Level& level, std::set<std::string>& losses) {
    const Cell cell = commonCellOf(map, level, losses);
    const bool keepsSize = map["width"].isNumber() && boundsOfMap(map, level) == level.bounds;
    const Vec2 pixels = keepsSize ? Vec2{map["width"].number() * map["tilewidth"].number(),
                                         map["height"].number() * map["tileheight"].number()}
                                  : Vec2{level.bounds.right(), level.bounds.bottom()};
    const Box wanted{0, 0, std::max(std::ceil(pixels.x / cell.x), 1.0), std::max(std::ceil(pixels.y / cell.y), 1.0)};
    Box needed = wanted;
    double filled = 0;
    for (const Layer& layer : level.layers) {
        if (const auto cells = layer.tiles.extent()) {
            const Cell stride = strideOf(layer.cellSize, {1.0 * cell.x, 1.0 * cell.y});
            needed = needed.united({1.0 * cells->x * stride.x, 1.0 * cells->y * stride.y, 1.0 * cells->width * stride.x,
                                    1.0 * cells->height * stride.y});
            filled =
                std::max(filled, static_cast<double>(layer.tiles.chunks().size() * std::tuple_size_v<TileGrid::Tiles>));
        }
    }
    const bool hasTiles = std::ranges::contains(level.layers, LayerType::Tiles, &Layer::type);
    const bool isSparse = hasTiles && (!keepsSize || needed != wanted) &&
                          needed.width * needed.height > std::max(mostCellsUnchunked, 4 * filled);
    const bool wasInfinite = map["infinite"].flag();
    const bool isInfinite = wasInfinite || needed.corner() != Vec2() || isSparse;
    if (isInfinite && !wasInfinite && !isMadeHere(level)) {
        losses.insert("Tiles lie beyond what the finite map could hold, so it became an infinite one.");
    }
    const Box size = isInfinite ? wanted : needed;
    map = overlaid(std::move(map), {{"width", size.width},
                                    {"height", size.height},
                                    {"tilewidth", cell.x},
                                    {"tileheight", cell.y},
                                    {"infinite", isInfinite}});
}

OrCause<std::vector<TileBlock>> blocksOf(const Layer& layer, const Record& map, const TerrainExport& terrain,
                                         CellBudget& budget) {
    const Cell stride = strideOf(layer.cellSize, pairOf(map, "tilewidth", "tileheight"));
    const bool isInfinite = map["infinite"].flag();
    const Record& chunkSize = map["editorsettings"].record()["chunksize"].record();
    const Cell side = wholePixelsOf(isInfinite ? pairOf(chunkSize, "width", "height", {usualChunkSide, usualChunkSide})
                                               : pairOf(map, "width", "height"));

    std::map<Cell, TileBlock> blocks;
    const auto blockAt = [&](double x, double y) -> OrCause<TileBlock*> {
        const Vec2 corner{std::floor(x / side.x) * side.x, std::floor(y / side.y) * side.y};
        if (std::max(std::abs(x), std::abs(y)) < cellLimit) {
            if (const auto found = blocks.find({static_cast<int>(corner.x), static_cast<int>(corner.y)});
                found != blocks.end()) {
                return &found->second;
            }
        }
        return budget.claim({{"x", corner.x}, {"y", corner.y}, {"width", side.x}, {"height", side.y}})
            .transform([&](CellRange range) {
                return &(blocks[{range.x, range.y}] = {
                             range, std::vector<Tile>(static_cast<std::size_t>(range.width) * range.height)});
            });
    };
    OrCause<TileBlock*> block = isInfinite ? nullptr : blockAt(0, 0);
    for (const TileGrid::Chunk& chunk : layer.tiles.chunks()) {
        const TileGrid::Tiles tiles = terrain.inMap(layer, chunk);
        for (int i = 0; i < std::ssize(tiles) && block; ++i) {
            const std::int64_t x =
                std::int64_t{chunk.place.x * TileGrid::chunkSide + i % TileGrid::chunkSide} * stride.x;
            const std::int64_t y =
                std::int64_t{chunk.place.y * TileGrid::chunkSide + i / TileGrid::chunkSide + 1} * stride.y - 1;
            const auto holdsCell = [&](const TileBlock* held) {
                return held != nullptr && x >= held->range.x && y >= held->range.y && x < held->range.x + side.x &&
                       y < held->range.y + side.y;
            };
            if (!tiles[i].empty() && !holdsCell(*block)) {
                block = blockAt(static_cast<double>(x), static_cast<double>(y));
            }
            if (!tiles[i].empty() && block) {
                (*block)->tiles[(y - (*block)->range.y) * side.x + x - (*block)->range.x] = tiles[i];
            }
        }
    }
    return block.transform([&](const TileBlock* /*last*/) {
        std::vector<TileBlock> listed;
        std::ranges::transform(blocks, std::back_inserter(listed), [](auto& entry) { return std::move(entry.second); });
        return listed;
    });
}

} // namespace leapwright
