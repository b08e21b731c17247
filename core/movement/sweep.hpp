#pragma once

#include "core/movement/obstacle.hpp"

#include <span>

namespace leapwright {

/// The surfaces around the player, asked how far it can go. No answer depends on their order, and a surface that the
/// player is already inside never stops it.
struct Sweep {
    std::span<const Surface> surfaces;
    Vec2 halfSize;
    /// Down is held, so drop-through platforms are air.
    bool drops = false;

    struct Floor {
        double y;
        Footing footing;
        bool found = false;
        bool sloped = false;
    };

    bool isFree(Vec2 point) const {
        return std::ranges::none_of(surfaces, [&](const Surface& one) { return Obstacle(one, halfSize).holds(point); });
    }

    /// With `climbs`, slopes that can be walked up are not in the way.
    double across(Vec2 from, double toX, bool climbs = false) const {
        const int direction = toX > from.x ? 1 : -1;
        for (const Surface& surface : surfaces) {
            const Obstacle obstacle(surface, halfSize);
            if (!obstacle.spansY(from.y) || !obstacle.blocksSides() || (climbs && isRamp(obstacle, from, direction))) {
                continue;
            }
            const double face = obstacle.faceAt(from.y, direction);
            if ((face - from.x) * direction >= -skin && (toX - face) * direction > 0) {
                toX = face;
            }
        }
        return toX;
    }

    double up(Vec2 from, double toY) const {
        for (const Surface& surface : surfaces) {
            const Obstacle obstacle(surface, halfSize);
            if (obstacle.spansX(from.x) && obstacle.blocksSides() && from.y >= obstacle.bottom - skin) {
                toY = std::max(toY, obstacle.bottom);
            }
        }
        return toY;
    }

    Floor down(Vec2 from, double toY) const {
        bool found = false;
        bool sloped = false;
        Footing footing;
        for (const Surface& surface : surfaces) {
            const Obstacle obstacle(surface, halfSize);
            if (!obstacle.spansX(from.x) || (drops && surface.body == Body::DropThrough)) {
                continue;
            }
            const double top = obstacle.topAt(from.x);
            if (from.y > top + skin || top > toY) {
                continue;
            }
            const bool level = found && top == toY;
            sloped = (level && sloped) || isSlope(surface.body);
            footing = level ? between(footing, surface.footing) : surface.footing;
            toY = top;
            found = true;
        }
        return {toY, footing, found, sloped};
    }

    static bool isRamp(const Obstacle& obstacle, Vec2 from, int direction) {
        return isSlope(obstacle.surface.body) && direction == obstacle.uphill() &&
               obstacle.gradient() <= steepestWalk && from.y <= obstacle.topAt(from.x) + skin;
    }

private:
    /// With a foot on each of two floors, the better grip and the stronger belt count.
    static Footing between(Footing a, Footing b) {
        const bool firstBelt = std::pair(std::abs(a.belt), a.belt) > std::pair(std::abs(b.belt), b.belt);
        return {std::max(a.grip, b.grip), firstBelt ? a.belt : b.belt};
    }
};

} // namespace leapwright
