#pragma once

#include "core/geometry/box.hpp"

#include <array>
#include <functional>
#include <span>
#include <vector>

namespace leapwright::render {

/// Top left, top right, bottom right, bottom left.
using Radii = std::array<double, 4>;

// The outlines are in pixels and have as many corners as it takes to look round.
std::vector<Vec2> roundedOutline(const Box& box, const Radii& radii);
std::vector<Vec2> circleOutline(Vec2 centre, double radius);
std::array<Vec2, 4> cornersOf(const Box& box);
Box boundsOf(std::span<const Vec2> points);

/// Calls `visit` with each dash of the line that can be seen in `area`.
void forEachDash(std::span<const Vec2> points, bool closed, double dash, const Box& area,
                 const std::function<void(Vec2, Vec2)>& visit);

/// Positive if the outline runs clockwise on the screen.
double twiceAreaOf(std::span<const Vec2> outline);
/// Three indices for each triangle of an outline that does not cross itself.
std::vector<std::size_t> triangulate(std::span<const Vec2> outline);

} // namespace leapwright::render
