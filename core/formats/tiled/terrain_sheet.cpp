#include "core/formats/tiled/terrain_sheet.hpp"

#include <algorithm>

namespace leapwright {
namespace {

constexpr int firstJoinedSolid = terrainColumns;
constexpr int deepWater = firstJoinedSolid + 16;

OpenSides openSidesOf(int tile) {
    const int bits = tile < firstJoinedSolid ? 1 : tile - firstJoinedSolid;
    return {(bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0, (bits & 8) != 0};
}

} // namespace

int terrainTileFor(Role role, OpenSides open) {
    if (role == Role::Solid) {
        return firstJoinedSolid + (open.top ? 1 : 0) + (open.right ? 2 : 0) + (open.bottom ? 4 : 0) +
               (open.left ? 8 : 0);
    }
    return role == Role::Water && !open.top ? deepWater : static_cast<int>(role);
}

Role roleOfTerrainTile(int index) {
    if (index < firstJoinedSolid) {
        return static_cast<Role>(index);
    }
    return index < deepWater ? Role::Solid : (index == deepWater ? Role::Water : Role::Decoration);
}

std::string paintTerrainSheet(std::span<const int> tiles, int columns, int tileWidth, int tileHeight) {
    const int count = static_cast<int>(tiles.size());
    Painting sheet(columns * tileWidth, (count + columns - 1) / columns * tileHeight);
    const int samples = std::clamp(96 / std::max(tileWidth, tileHeight), 1, 3);
    for (int index = 0; index < count; ++index) {
        const int row = index / columns;
        const Box area{1.0 * (index % columns) * tileWidth, 1.0 * row * tileHeight, 1.0 * tileWidth, 1.0 * tileHeight};
        sheet.paint(area, samples, [&, tile = tiles[index]](Vec2 at) {
            return tile > deepWater ? noPaint
                                    : terrainAt(roleOfTerrainTile(tile), {at.x / tileWidth, at.y / tileHeight}, {1, 1},
                                                openSidesOf(tile));
        });
    }
    return sheet.png();
}

} // namespace leapwright
