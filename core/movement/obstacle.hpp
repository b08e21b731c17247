#pragma once

#include "core/geometry/surface.hpp"

namespace leapwright {

/// An overlap no deeper than this is a rounding error, and counts as touching.
inline constexpr double skin = 1e-7;
/// Slopes that rise more than this for each pixel across cannot be walked up.
inline constexpr double steepestWalk = 2;

/// A surface grown by half the player's size, so that the player is a point and can stop exactly on a face.
struct Obstacle {
    double left, top, right, bottom;
    const Surface& surface;

    Obstacle(const Surface& of, Vec2 halfSize)
        : left(of.box.left() - halfSize.x), top(of.box.top() - halfSize.y), right(of.box.right() + halfSize.x),
          bottom(of.box.bottom() + halfSize.y), surface(of) {}

    bool blocksSides() const { return !isOneWay(surface.body); }
    bool spansX(double x) const { return x > left + skin && x < right - skin; }
    bool spansY(double y) const { return y > top + skin && y < bottom - skin; }
    bool holds(Vec2 point) const {
        return spansX(point.x) && spansY(point.y) && blocksSides() && point.y > topAt(point.x) + skin;
    }

    /// The direction in which a slope rises.
    int uphill() const { return surface.body == Body::SlopeUp ? 1 : -1; }
    double foot() const { return uphill() > 0 ? left : right; }
    double gradient() const { return surface.box.height / surface.box.width; }

    /// Where the player stands at `x`: a slope carries it by its leading corner.
    double topAt(double x) const {
        if (!isSlope(surface.body)) {
            return top;
        }
        const double toSummit = surface.box.width - (x - foot()) * uphill();
        return top + std::clamp(toSummit, 0.0, surface.box.width) * gradient();
    }

    /// The face that a player at the height `y` meets when moving in `direction`.
    double faceAt(double y, int direction) const {
        if (isSlope(surface.body) && direction == uphill()) {
            return foot() + direction * std::max(surface.box.width - (y - top) / gradient(), 0.0);
        }
        return direction > 0 ? left : right;
    }
};

} // namespace leapwright
