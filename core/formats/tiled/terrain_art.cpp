#include "core/formats/tiled/terrain_art.hpp"

#include "core/formats/io/pictures.hpp"

#include <algorithm>

namespace leapwright {
namespace {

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

Vec2 inTile(Vec2 at) {
    return {at.x - std::floor(at.x), at.y - std::floor(at.y)};
}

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

Paint solidAt(Vec2 at, Vec2 size, OpenSides open) {
    constexpr double radius = 0.18;
    const double side = std::min(open.left ? at.x : 1, open.right ? size.x - at.x : 1);
    const double top = open.top ? at.y : 1;
    const double bottom = open.bottom ? size.y - at.y : 1;
    const double edge = radius - length({std::max(radius - side, 0.0), std::max(radius - std::min(top, bottom), 0.0)});
    if (edge < 0) {
        return noPaint;
    }
    return edge < 0.06 && top > 0.3 ? soilDark : turfAt(inTile(at), top);
}

Paint plankAt(Vec2 at) {
    if (at.y > plankHeight) {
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

Paint backWallAt(Vec2 at) {
    return soilAt(at) == soilPaint ? 0x6b4d40ff : 0x5f4338ff;
}

/// Lays the mean of the samples, weighted by their alpha, over the pixel.
void blendInto(std::uint8_t* pixel, std::span<const Paint> samples) {
    std::array<unsigned, 4> sums{};
    for (const Paint paint : samples) {
        const unsigned alpha = paint & 255;
        const unsigned showing = pixel[3] * (255 - alpha) / 255;
        for (int channel = 0; channel < 3; ++channel) {
            sums[channel] += (paint >> (24 - 8 * channel) & 255) * alpha + pixel[channel] * showing;
        }
        sums[3] += alpha + showing;
    }
    for (int channel = 0; channel < 3; ++channel) {
        pixel[channel] = static_cast<std::uint8_t>(sums[channel] / std::max(sums[3], 1U));
    }
    pixel[3] = static_cast<std::uint8_t>(sums[3] / samples.size());
}

} // namespace

Paint terrainAt(Role role, Vec2 at, Vec2 size, OpenSides open) {
    switch (role) {
    case Role::Solid:
        return solidAt(at, size, open);
    case Role::OneWay:
        return plankAt(inTile(at));
    case Role::Hazard:
        return spikesAt(inTile(at));
    case Role::Ladder:
        return ladderAt(inTile(at));
    case Role::Slope: {
        const double depth = at.y - size.y * (1 - at.x / size.x);
        return depth < 0 ? noPaint : turfAt(inTile(at), depth);
    }
    case Role::Water:
        return waterAt(inTile(at), open.top && at.y < 1);
    case Role::Pickup:
        return coinAt(at);
    case Role::Goal:
        return flagAt(at);
    case Role::Decoration:
        break;
    }
    return backWallAt(inTile(at));
}

void Painting::paint(const Box& area, int samples, const std::function<Paint(Vec2)>& paintAt) {
    const auto pixelAt = [](double edge, int most) {
        return static_cast<int>(std::clamp<double>(std::round(edge), 0, most));
    };
    const Vec2 corner{std::round(area.x), std::round(area.y)};
    const int right = pixelAt(area.right(), width_);
    std::vector<Paint> paints;
    for (int y = pixelAt(area.top(), height_); y < pixelAt(area.bottom(), height_); ++y) {
        for (int x = pixelAt(area.left(), width_); x < right; ++x) {
            paints.clear();
            for (int row = 0; row < samples; ++row) {
                for (int column = 0; column < samples; ++column) {
                    paints.push_back(paintAt(Vec2{x + (column + 0.5) / samples, y + (row + 0.5) / samples} - corner));
                }
            }
            blendInto(&rgba_[4 * (static_cast<std::size_t>(y) * width_ + x)], paints);
        }
    }
}

std::string Painting::png() const {
    return pngOf(rgba_, width_, height_);
}

} // namespace leapwright
