#pragma once

#include "core/geometry/box.hpp"
#include "core/level/role.hpp"

#include <functional>
#include <string>
#include <vector>

// A plain likeness of the built-in art, for exports, which must do without Qt.

namespace leapwright {

/// 0xRRGGBBAA
using Paint = std::uint32_t;
inline constexpr Paint noPaint = 0;

/// The share of its tile that a one-way platform fills.
inline constexpr double plankHeight = 0.32;

/// The sides of a cell on which the same stuff does not go on.
struct OpenSides {
    bool top = true;
    bool right = false;
    bool bottom = false;
    bool left = false;
};

/// The colour at a place within a piece of terrain. Both the place and the piece's size are in tiles.
Paint terrainAt(Role role, Vec2 at, Vec2 size, OpenSides open);

class Painting {
public:
    Painting(int width, int height) : width_(width), height_(height), rgba_(std::size_t{4} * width * height) {}

    /// `paintAt` takes places from the corner of `area`, `samples` times `samples` for each pixel.
    void paint(const Box& area, int samples, const std::function<Paint(Vec2)>& paintAt);
    std::string png() const;

private:
    int width_;
    int height_;
    std::vector<std::uint8_t> rgba_;
};

} // namespace leapwright
