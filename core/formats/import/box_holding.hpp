#pragma once

#include "core/geometry/box.hpp"

#include <span>

namespace leapwright {

inline Box boxHolding(std::span<const Vec2> points) {
    Vec2 least = points.empty() ? Vec2() : points.front();
    Vec2 most = least;
    for (const Vec2 point : points) {
        least = {std::min(least.x, point.x), std::min(least.y, point.y)};
        most = {std::max(most.x, point.x), std::max(most.y, point.y)};
    }
    return Box::between(least, most);
}

} // namespace leapwright
