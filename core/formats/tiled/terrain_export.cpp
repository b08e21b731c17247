#include "core/formats/tiled/terrain_export.hpp"

#include "core/formats/io/paths.hpp"
#include "core/formats/tiled/kept.hpp"
#include "core/formats/tiled/object_kind.hpp"
#include "core/formats/tiled/own_properties.hpp"
#include "core/formats/tiled/terrain_sheet.hpp"
#include "core/formats/tiled/tileset_keys.hpp"
#include "core/level/tile_shapes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

namespace leapwright {
namespace {

constexpr int largestPaintedTile = 512;
constexpr int mostPaintedTiles = 256;

std::pair<int, int> paintedSizeOf(Vec2 size) {
    const auto side = [](double pixels) {
        return static_cast<int>(std::clamp<double>(std::round(pixels), 1, largestPaintedTile));
    };
    return {side(size.x), side(size.y)};
}

std::uint32_t endOfNumbers(const Tileset& set) {
    return set.firstTile + std::max({set.tileCount, set.tiles.empty() ? 0 : set.tiles.rbegin()->first + 1, 1});
}

bool joinsUp(Role role, std::optional<Role> neighbour) {
    return neighbour == role || neighbour == Role::Solid || neighbour == Role::Slope;
}

} // namespace

TerrainExport::TerrainExport(const Level& level, const std::filesystem::path& file, std::set<std::string>& losses)
    : file_(file) {
    std::uint32_t end = 1;
    for (const auto& set : level.tilesets) {
        if (set->builtIn) {
            builtIn_.push_back(set->firstTile);
        } else {
            tilesets_.push_back(keysOfTileset(*set, level.origin, file, losses));
            paintIfBare(tilesets_.back(), *set);

            end = std::max(end, keptIn(set->extra)["@missing"].flag() ? set->firstTile + roomForMissingTiles
                                                                      : endOfNumbers(*set));
        }
    }
    // The terrain has more tiles in a map than in a level, so it goes after the sets whose numbers must stay.
    const auto need = [&](Vec2 size) {
        if (!firstGids_.contains(paintedSizeOf(size))) {
            addTerrain(paintedSizeOf(size), end = std::max(end, builtIn_.front()));
            end += terrainTileCount;
        }
    };
    for (const Layer& layer : level.layers) {
        const auto holdsTerrain = [&](const TileGrid::Chunk& chunk) {
            return std::ranges::any_of(*chunk.tiles, [&](Tile tile) { return terrainRoleOf(tile).has_value(); });
        };
        if (!builtIn_.empty() && std::ranges::any_of(layer.tiles.chunks(), holdsTerrain)) {
            need(layer.cellSize);
        }
    }
    if (!builtIn_.empty() && firstGids_.empty()) {
        need(level.sourceOf({builtIn_.front()}).tileset->tileSize);
    }
}

void TerrainExport::addSheet(Record& keys, const std::string& name, std::span<const int> tiles, int columns,
                             PixelSize size) {
    const std::string fileName = fmt::format("{}.{}.png", baseNameOf(file_), name);
    const int rows = (static_cast<int>(tiles.size()) + columns - 1) / columns;
    keys = overlaid(std::move(keys), {{"tilewidth", size.first},
                                      {"tileheight", size.second},
                                      {"tilecount", tiles.size()},
                                      {"columns", columns},
                                      {"image", fileName},
                                      {"imagewidth", columns * size.first},
                                      {"imageheight", rows * size.second}});
    sheets_.push_back({pathFromUtf8(fileName), paintTerrainSheet(tiles, columns, size.first, size.second)});
}

void TerrainExport::addTerrain(PixelSize size, std::uint32_t firstGid) {
    std::vector<int> indexes(terrainTileCount);
    std::ranges::iota(indexes, 0);
    List tiles;
    for (const int index : indexes) {
        tiles.emplace_back(Record{{"id", index}, {"type", infoOf(roleOfTerrainTile(index)).name}});
    }
    Record& keys = tilesets_.emplace_back(Record{{"firstgid", firstGid}, {"name", "Terrain"}});
    addSheet(keys, fmt::format("terrain-{}x{}", size.first, size.second), indexes, terrainColumns, size);
    setProperties(keys, {ownEntry(terrainProperty, true)});
    keys.set("tiles", std::move(tiles));
    firstGids_[size] = firstGid;
}

/// The values of an LDtk IntGrid are tiles with roles but no pictures.
void TerrainExport::paintIfBare(Record& keys, const Tileset& tileset) {
    if (!keys["@values"].flag() || tileset.tileCount < 1 || tileset.tileCount > mostPaintedTiles ||
        !tileset.image.empty()) {
        return;
    }
    std::vector<int> tiles;
    for (int index = 0; index < tileset.tileCount; ++index) {
        tiles.push_back(terrainTileFor(tileset.roleOf(index).value_or(Role::Solid), {.top = false}));
    }
    addSheet(keys, fmt::format("values-{}", tileset.firstTile), tiles, tileset.tileCount,
             paintedSizeOf(tileset.tileSize));
}

List TerrainExport::tilesets() const {
    return {tilesets_.begin(), tilesets_.end()};
}

std::optional<Role> TerrainExport::terrainRoleOf(Tile tile) const {
    for (const std::uint32_t first : builtIn_) {
        if (tile.number() - first < roles.size()) {
            return static_cast<Role>(tile.number() - first);
        }
    }
    return std::nullopt;
}

Tile TerrainExport::inMap(Tile tile) const {
    const auto role = terrainRoleOf(tile);
    return role ? Tile{(tile.bits & ~Tile::numberMask) |
                       (firstGids_.begin()->second + static_cast<std::uint32_t>(*role))}
                : tile;
}

TileGrid::Tiles TerrainExport::inMap(const Layer& layer, const TileGrid::Chunk& chunk) const {
    constexpr int side = TileGrid::chunkSide;
    TileGrid::Tiles tiles = *chunk.tiles;
    const auto firstGid = firstGids_.find(paintedSizeOf(layer.cellSize));
    const auto roleAt = [&](int x, int y) {
        const bool isWithin = x >= 0 && y >= 0 && x < side && y < side;
        return terrainRoleOf(isWithin ? (*chunk.tiles)[y * side + x]
                                      : layer.tiles.at({chunk.place.x * side + x, chunk.place.y * side + y}));
    };
    for (int i = 0; i < side * side && firstGid != firstGids_.end(); ++i) {
        if (const auto role = terrainRoleOf(tiles[i])) {
            const int x = i % side;
            const int y = i / side;
            const OpenSides open{!joinsUp(*role, roleAt(x, y - 1)), !joinsUp(*role, roleAt(x + 1, y)),
                                 !joinsUp(*role, roleAt(x, y + 1)), !joinsUp(*role, roleAt(x - 1, y))};
            const std::uint32_t flips = role == Role::Solid ? 0 : tiles[i].bits & ~Tile::numberMask;
            tiles[i] = {flips | (firstGid->second + terrainTileFor(*role, open))};
        }
    }
    return tiles;
}

} // namespace leapwright
