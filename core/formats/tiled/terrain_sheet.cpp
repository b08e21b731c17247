#include "core/formats/tiled/terrain_sheet.hpp"

#include "core/formats/tiled/picture_files.hpp"
#include "core/geometry/box.hpp"

#include <algorithm>
#include <vector>

namespace leapwright {
namespace {

constexpr int firstJoinedSolid = terrainColumns;
constexpr int deepWater = firstJoinedSolid + 16;

/// 0xRRGGBBAA
using Paint = std::uint32_t;
constexpr Paint noPaint = 0;
constexpr Paint grassLight = 0x8fdc5aff;
constexpr Paint grassPaint = 0x5dbb46ff;
constexpr Paint grassDark = 0x3f9440ff;
constexpr Paint soilLight = 0xb98555ff;
constexpr Paint soilPaint = 0x9c6a43ff;
constexpr Paint soilDark = 0x7a5035ff;
constexpr Paint woodLight = 0xe3b273ff;
constexpr Paint woodPaint = 0xc48d50ff;
constexpr Paint woodDark = 0x8a5a32ff;

// Each function gives the colour at a place in a tile whose side is 1.

bool isInEllipse(Vec2 at, Vec2 centre, Vec2 radii) {
    const Vec2 scaled{(at.x - centre.x) / radii.x, (at.y - centre.y) / radii.y};
    return dot(scaled, scaled) < 1;
}

/// From 0 to 1 and back, `count` times across the tile.
double zigzag(double x, int count) {
    return 1 - std::abs(2 * std::fmod(x * count, 1) - 1);
}

Paint soilAt(Vec2 at) {
    if (isInEllipse(at, {0.27, 0.58}, {0.09, 0.06}) || isInEllipse(at, {0.8, 0.2}, {0.05, 0.04})) {
        return soilLight;
    }
    return isInEllipse(at, {0.7, 0.78}, {0.07, 0.05}) || isInEllipse(at, {0.35, 0.14}, {0.05, 0.035}) ? soilDark
                                                                                                      : soilPaint;
}

/// `depth` is measured down from the surface.
Paint turfAt(Vec2 at, double depth) {
    const double fringe = 0.24 + 0.09 * std::sqrt(zigzag(at.x, 3));
    if (depth < fringe) {
        return depth < 0.08 ? grassLight : (depth < fringe - 0.05 ? grassPaint : grassDark);
    }
    return depth < fringe + 0.06 ? soilDark : soilAt(at);
}

Paint solidAt(Vec2 at, int openBits) {
    constexpr double radius = 0.18;
    const auto inside = [&](int bit, double distance) { return (openBits & bit) != 0 ? distance : 1; };
    const double side = std::min(inside(8, at.x), inside(2, 1 - at.x));
    const double top = inside(1, at.y);
    const double bottom = inside(4, 1 - at.y);
    const double edge = radius - length({std::max(radius - side, 0.0), std::max(radius - std::min(top, bottom), 0.0)});
    if (edge < 0) {
        return noPaint;
    }
    const Paint paint = turfAt(at, top);
    return edge < 0.06 && top > 0.3 ? soilDark : paint;
}

Paint plankAt(Vec2 at) {
    if (at.y > 0.32) {
        return noPaint;
    }
    if (at.y > 0.25 || at.x > 0.96 || isInEllipse({zigzag(at.x, 1), at.y}, {0.3, 0.15}, {0.06, 0.03})) {
        return woodDark;
    }
    return at.y < 0.07 ? woodLight : woodPaint;
}

Paint spikesAt(Vec2 at) {
    if (at.y > 0.9) {
        return 0x566173ff;
    }
    if (at.y < 0.95 - 0.85 * zigzag(at.x, 2)) {
        return noPaint;
    }
    return std::fmod(at.x * 2, 1) < 0.5 ? 0xe6ecf3ff : 0x9aa7b8ff;
}

Paint ladderAt(Vec2 at) {
    const double fromMiddle = std::abs(at.x - 0.5);
    const double rung = std::fmod(at.y * 2, 1);
    if (fromMiddle > 0.26 && fromMiddle < 0.38) {
        return fromMiddle > 0.34 ? woodDark : woodPaint;
    }
    return fromMiddle < 0.3 && rung > 0.38 && rung < 0.62 ? (rung > 0.54 ? woodDark : woodLight) : noPaint;
}

Paint waterAt(Vec2 at, bool isSurface) {
    const double depth = isSurface ? at.y - 0.04 - 0.06 * zigzag(at.x, 2) : 1;
    return depth < 0 ? noPaint : (depth < 0.07 ? 0xd5f1ffe0 : 0x3d9be0a8);
}

Paint coinAt(Vec2 at) {
    const double distance = length(at - Vec2{0.5, 0.5});
    if (distance > 0.32) {
        return noPaint;
    }
    const bool isStamp = Box{0.46, 0.36, 0.08, 0.28}.contains(at);
    return distance > 0.26 || isStamp ? 0xd8930fff : (at.x + at.y < 0.85 ? 0xffe680ff : 0xffc933ff);
}

Paint flagAt(Vec2 at) {
    if (Box{0.2, 0.06, 0.08, 0.94}.contains(at)) {
        return 0xf2f4f7ff;
    }
    const bool isCloth = at.x > 0.28 && std::abs(at.y - 0.32) < 0.22 * (0.9 - at.x) / 0.62;
    return isCloth ? (at.y < 0.32 ? 0xf2594bff : 0xd63f38ff) : noPaint;
}

Paint bushAt(Vec2 at) {
    if (isInEllipse(at, {0.5, 0.78}, {0.26, 0.32})) {
        return isInEllipse(at, {0.44, 0.62}, {0.1, 0.07}) ? grassLight : grassPaint;
    }
    return isInEllipse({std::abs(at.x - 0.5), at.y}, {0.26, 0.92}, {0.21, 0.24}) ? grassDark : noPaint;
}

Paint terrainAt(int tile, Vec2 at) {
    switch (roleOfTerrainTile(tile)) {
    case Role::Solid:
        return solidAt(at, tile < firstJoinedSolid ? 1 : tile - firstJoinedSolid);
    case Role::OneWay:
        return plankAt(at);
    case Role::Hazard:
        return spikesAt(at);
    case Role::Ladder:
        return ladderAt(at);
    case Role::Slope:
        return at.x + at.y < 1 ? noPaint : turfAt(at, at.x + at.y - 1);
    case Role::Water:
        return waterAt(at, tile != deepWater);
    case Role::Pickup:
        return coinAt(at);
    case Role::Goal:
        return flagAt(at);
    case Role::Decoration:
        break;
    }
    return tile == 0 ? bushAt(at) : noPaint;
}

/// The mean of several samples, weighted by their alpha.
void paintPixel(std::uint8_t* pixel, int tile, const Box& area, int samples) {
    std::array<unsigned, 4> sums{};
    for (int i = 0; i < samples * samples; ++i) {
        const int row = i / samples;
        const Paint paint = terrainAt(
            tile, {area.x + area.width * (i % samples + 0.5) / samples, area.y + area.height * (row + 0.5) / samples});
        for (int channel = 0; channel < 3; ++channel) {
            sums[channel] += (paint >> (24 - 8 * channel) & 255) * (paint & 255);
        }
        sums[3] += paint & 255;
    }
    for (int channel = 0; channel < 3; ++channel) {
        pixel[channel] = static_cast<std::uint8_t>(sums[channel] / std::max(sums[3], 1U));
    }
    pixel[3] = static_cast<std::uint8_t>(sums[3] / (samples * samples));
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
    const int width = columns * tileWidth;
    const int height = (count + columns - 1) / columns * tileHeight;
    const int samples = std::clamp(96 / std::max(tileWidth, tileHeight), 1, 3);
    std::vector<std::uint8_t> rgba(std::size_t{4} * width * height);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            if (const int index = y / tileHeight * columns + x / tileWidth; index < count) {
                const Box area{1.0 * (x % tileWidth) / tileWidth, 1.0 * (y % tileHeight) / tileHeight, 1.0 / tileWidth,
                               1.0 / tileHeight};
                paintPixel(&rgba[4 * (static_cast<std::size_t>(y) * width + x)], tiles[index], area, samples);
            }
        }
    }
    return pngOf(rgba, width, height);
}

} // namespace leapwright
