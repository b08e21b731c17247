#include "core/edit/tilesets.hpp"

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
    const Tileset* doomed = findTileset(level, firstTile);
    if (doomed == nullptr) {
        return;
    }
    const auto isDoomed = [&](Tile tile) { return level.sourceOf(tile).tileset == doomed; };
    constexpr int side = TileGrid::chunkSide;
    for (Layer& layer : level.layers) {
        std::vector<PlacedTile> erased;
        for (const TileGrid::Chunk& chunk : layer.tiles.chunks()) {
            for (int i = 0; i < side * side; ++i) {
                if (isDoomed((*chunk.tiles)[i])) {
                    erased.push_back({{chunk.place.x * side + i % side, chunk.place.y * side + i / side}, {}});
                }
            }
        }
        layer.tiles.set(erased);
    }
    std::vector<Object> bare;
    level.objects.forEach([&](const Object& object) {
        if (isDoomed(tileOf(object))) {
            bare.emplace_back(object).fields.erase("tile");
        }
    });
    level.objects.put(std::move(bare));
    std::erase_if(level.tilesets, [&](const auto& tileset) { return tileset.get() == doomed; });
}

Tile tileOf(const Object& object) {
    const double bits = object.fields["tile"].number();
    return bits > 0 && bits < 0x1p32 ? Tile{static_cast<std::uint32_t>(bits)} : Tile{};
}

} // namespace leapwright
