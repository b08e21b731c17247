#include "core/level/tileset.hpp"

namespace leapwright {

const TileInfo* Tileset::find(int index) const {
    const auto found = tiles.find(index);
    return found == tiles.end() ? nullptr : &found->second;
}

std::optional<Role> Tileset::roleOf(int index) const {
    if (builtIn && index < std::ssize(roles)) {
        return roles[index].role;
    }
    const TileInfo* info = find(index);
    return info != nullptr ? info->role : std::nullopt;
}

Vec2 Tileset::sizeOf(int index) const {
    const TileInfo* info = find(index);
    if (info != nullptr && info->region) {
        return info->region->size();
    }
    return info != nullptr && info->image.size != Vec2{} ? info->image.size : tileSize;
}

Box Tileset::sourceOf(int index) const {
    if (const TileInfo* info = find(index); info != nullptr && info->region) {
        return *info->region;
    }
    const int column = index % std::max(columns, 1);
    const int row = index / std::max(columns, 1);
    return {margin + column * (tileSize.x + spacing), margin + row * (tileSize.y + spacing), tileSize.x, tileSize.y};
}

Tileset builtInTerrain(std::uint32_t firstTile, Vec2 tileSize) {
    const auto count = static_cast<int>(roles.size());
    return {.name = "Terrain",
            .firstTile = firstTile,
            .builtIn = true,
            .tileSize = tileSize,
            .columns = count,
            .tileCount = count};
}

} // namespace leapwright
