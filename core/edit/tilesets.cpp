#include "core/edit/tilesets.hpp"

#include "core/edit/auto_tiles.hpp"

#include <algorithm>

namespace leapwright {
namespace {

/// A collection of single pictures may leave gaps between its indices.
int indexSpanOf(const Tileset& tileset) {
    return std::max({tileset.tileCount, tileset.tiles.empty() ? 0 : tileset.tiles.rbegin()->first + 1, 1});
}

bool showSamePictures(const Tileset& a, const Tileset& b) {
    if (a.builtIn || b.builtIn) {
        return a.builtIn == b.builtIn;
    }
    return a.image.path == b.image.path && a.tileSize == b.tileSize && a.margin == b.margin && a.spacing == b.spacing &&
           (!a.image.empty() || a.tiles == b.tiles);
}

template <class Test>
const Tileset* firstTilesetThat(const Level& level, Test test) {
    const auto found = std::ranges::find_if(level.tilesets, [&](const auto& tileset) { return test(*tileset); });
    return found != level.tilesets.end() ? found->get() : nullptr;
}

/// Takes the set out of the level, and puts `successorOf(tile, index)` in the place of each of its tiles.
void replaceTileset(Level& level, std::uint32_t firstTile, const std::function<Tile(Tile, int)>& successorOf) {
    const Tileset* doomed = findTileset(level, firstTile);
    if (doomed == nullptr) {
        return;
    }
    const auto replacementOf = [&](Tile tile) {
        const TileSource source = level.sourceOf(tile);
        return source.tileset == doomed ? std::optional(successorOf(tile, source.index)) : std::nullopt;
    };
    constexpr int side = TileGrid::chunkSide;
    for (Layer& layer : level.layers) {
        std::vector<PlacedTile> changes;
        for (const TileGrid::Chunk& chunk : layer.tiles.chunks()) {
            for (int i = 0; i < side * side; ++i) {
                if (const std::optional<Tile> tile = replacementOf((*chunk.tiles)[i])) {
                    changes.push_back({{chunk.place.x * side + i % side, chunk.place.y * side + i / side}, *tile});
                }
            }
        }
        layer.tiles.set(changes);
    }
    std::vector<Object> changed;
    level.objects.forEach([&](const Object& object) {
        if (const std::optional<Tile> tile = replacementOf(tileOf(object))) {
            Record& fields = changed.emplace_back(object).fields;
            tile->empty() ? fields.erase("tile") : fields.set("tile", tile->bits);
        }
    });
    level.objects.put(std::move(changed));
    std::erase_if(level.tilesets, [&](const auto& tileset) { return tileset.get() == doomed; });
}

} // namespace

Tileset sheetOf(std::string name, ImageFile image, Vec2 tileSize, int margin, int spacing) {
    const auto fitting = [&](double length, double tile) {
        return std::max(static_cast<int>((length - margin + spacing) / (tile + spacing)), 0);
    };
    const int columns = fitting(image.size.x, tileSize.x);
    const int rows = fitting(image.size.y, tileSize.y);
    return {.name = std::move(name),
            .image = std::move(image),
            .tileSize = tileSize,
            .margin = margin,
            .spacing = spacing,
            .columns = columns,
            .tileCount = columns * rows};
}

std::uint32_t addTileset(Level& level, Tileset tileset) {
    const Tileset* last = level.tilesets.empty() ? nullptr : level.tilesets.back().get();
    tileset.firstTile = last != nullptr ? last->firstTile + indexSpanOf(*last) : 1;
    return level.tilesets.emplace_back(std::make_shared<const Tileset>(std::move(tileset)))->firstTile;
}

std::uint32_t adoptTileset(Level& level, const Tileset& tileset) {
    const Tileset* known = firstTilesetThat(level, [&](const Tileset& own) { return showSamePictures(own, tileset); });
    return known != nullptr ? known->firstTile : addTileset(level, tileset);
}

const Tileset* findTerrain(const Level& level) {
    return firstTilesetThat(level, [](const Tileset& tileset) { return tileset.builtIn; });
}

const Tileset* findTileset(const Level& level, std::uint32_t firstTile) {
    return firstTilesetThat(level, [&](const Tileset& tileset) { return tileset.firstTile == firstTile; });
}

bool hasTile(const Level& level, Tile tile) {
    const TileSource source = level.sourceOf(tile);
    return source.tileset != nullptr && source.index < indexSpanOf(*source.tileset);
}

Tile rebased(Tile tile, std::uint32_t from, std::uint32_t to) {
    return tile.empty() ? tile : Tile{tile.bits - from + to};
}

void changeTileset(Level& level, std::uint32_t firstTile, const std::function<void(Tileset&)>& change) {
    for (auto& tileset : level.tilesets) {
        if (tileset->firstTile == firstTile) {
            auto changed = std::make_shared<Tileset>(*tileset);
            change(*changed);
            tileset = std::move(changed);
        }
    }
}

void setTileRoles(Tileset& tileset, std::span<const int> indices, std::optional<Role> role) {
    for (const int index : indices) {
        TileInfo& info = tileset.tiles[index];
        info.role = role;
        if (info == TileInfo{}) {
            tileset.tiles.erase(index);
        }
    }
}

void removeTileset(Level& level, std::uint32_t firstTile) {
    replaceTileset(level, firstTile, [](Tile, int) { return Tile{}; });
}

Recut recutTileset(Level& level, std::uint32_t firstTile, const Tileset& sheet) {
    const Tileset old = *findTileset(level, firstTile);
    const auto newIndexOf = [&, columns = std::max(old.columns, 1)](int index) {
        const int moved = index / columns * sheet.columns + index % columns;
        return index % columns < sheet.columns && moved < sheet.tileCount ? std::optional(moved) : std::nullopt;
    };
    Tileset next = sheet;
    next.name = old.name;
    next.image.colourKey = old.image.colourKey;
    next.drawOffset = old.drawOffset;
    next.extra = old.extra;
    for (const auto& [index, info] : old.tiles) {
        if (const std::optional<int> moved = newIndexOf(index)) {
            next.tiles[*moved] = info;
        }
    }
    std::vector<AutoTileGroup> groups;
    for (const AutoTileGroup& group : autoTilesOf(old)) {
        groups.emplace_back();
        for (const auto& [index, joins] : group) {
            if (const std::optional<int> moved = newIndexOf(index)) {
                groups.back()[*moved] = joins;
            }
        }
    }
    storeAutoTiles(next, groups);

    if (next.columns == old.columns && next.tileCount == old.tileCount) {
        next.firstTile = firstTile;
        changeTileset(level, firstTile, [&](Tileset& tileset) { tileset = next; });
        return {firstTile};
    }
    Recut recut{addTileset(level, std::move(next))};
    replaceTileset(level, firstTile, [&](Tile tile, int index) {
        const std::optional<int> moved = newIndexOf(index);
        recut.lost += moved ? 0 : 1;
        return moved ? rebased(tile, tile.number(), recut.firstTile + *moved) : Tile{};
    });
    return recut;
}

Tile tileOf(const Object& object) {
    const double bits = object.fields["tile"].number();
    return bits > 0 && bits < 0x1p32 ? Tile{static_cast<std::uint32_t>(bits)} : Tile{};
}

} // namespace leapwright
