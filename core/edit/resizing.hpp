#pragma once

#include "core/geometry/box.hpp"

#include <optional>

namespace leapwright {

/// An edge or a corner of a box: x and y are each -1, 0 or 1.
using BoxSide = Vec2;

Vec2 placeOf(const Box& box, BoxSide side);
/// The side that `place` is within `reach` of. The middle of a small box is left free, to move it by.
std::optional<BoxSide> sideAt(const Box& box, Vec2 place, double reach);
/// With that side brought to `place`, but to no less than `least` from the opposite one.
Box resized(const Box& box, BoxSide side, Vec2 place, double least);

} // namespace leapwright
