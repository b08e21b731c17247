#include "core/movement/shoving.hpp"

#include "core/movement/sweep.hpp"

#include <array>
#include <optional>

namespace leapwright {
namespace {

constexpr std::array waysOut{Vec2{0, -1}, Vec2{-1, 0}, Vec2{1, 0}, Vec2{0, 1}};

/// Where a point inside an obstacle leaves it, going one way.
Vec2 exitFrom(const Obstacle& obstacle, Vec2 point, Vec2 way) {
    if (way.x == 0) {
        return {point.x, way.y < 0 ? obstacle.topAt(point.x) : obstacle.bottom};
    }
    return {obstacle.faceAt(point.y, way.x < 0 ? 1 : -1), point.y};
}

/// The farthest exit, going one way, from the surfaces that `counts` and that hold the point.
template <class Counts>
Vec2 farthestExit(const Sweep& sweep, Vec2 point, Vec2 way, Counts counts) {
    Vec2 farthest = point;
    for (const Surface& surface : sweep.surfaces) {
        if (const Obstacle obstacle(surface, sweep.halfSize); counts(surface) && obstacle.holds(point)) {
            const Vec2 exit = exitFrom(obstacle, point, way);
            farthest = dot(exit - farthest, way) > 0 ? exit : farthest;
        }
    }
    return farthest;
}

void slideTo(const Sweep& sweep, Vec2& position, Vec2 to) {
    if (to.y != position.y) {
        position.y = to.y < position.y ? sweep.up(position, to.y) : sweep.down(position, to.y).y;
    }
    if (to.x != position.x) {
        position.x = sweep.across(position, to.x);
    }
}

/// Where the lift under the player's feet takes it; of two, the one that ends higher.
std::optional<Vec2> carriedTo(const Sweep& sweep, Vec2 position) {
    std::optional<Vec2> best;
    for (const Surface& surface : sweep.surfaces) {
        const Obstacle obstacle(surface, sweep.halfSize);
        const Vec2 along = position + surface.motion;
        if (surface.motion == Vec2{} || !obstacle.spansX(along.x) || std::abs(along.y - obstacle.top) > skin) {
            continue;
        }
        if (!best || std::pair(obstacle.top, along.x) < std::pair(best->y, best->x)) {
            best = {along.x, obstacle.top};
        }
    }
    return best;
}

/// Where the faces that swept over the player since it was at `before` leave it.
Vec2 pushedTo(const Sweep& sweep, Vec2 before, Vec2 position) {
    Vec2 least = position;
    Vec2 most = position;
    for (const Surface& surface : sweep.surfaces) {
        const Obstacle obstacle(surface, sweep.halfSize);
        // Where the player was as the surface sees it.
        const Vec2 was = before + surface.motion;
        const bool inColumn = obstacle.spansX(position.x);
        const bool inRow = obstacle.spansY(position.y) && obstacle.blocksSides();
        if (surface.motion == Vec2{}) {
            continue;
        }
        if (inColumn && was.y <= obstacle.top + skin) {
            least.y = std::min(least.y, obstacle.top);
        } else if (inColumn && was.y >= obstacle.bottom - skin && obstacle.blocksSides()) {
            most.y = std::max(most.y, obstacle.bottom);
        } else if (inRow && was.x <= obstacle.left + skin) {
            least.x = std::min(least.x, obstacle.left);
        } else if (inRow && was.x >= obstacle.right - skin) {
            most.x = std::max(most.x, obstacle.right);
        }
    }
    return {least.x < position.x ? least.x : most.x, least.y < position.y ? least.y : most.y};
}

/// Out of solids that closed on the player by no more than their lenience.
void nudgeOut(const Sweep& sweep, Vec2& position) {
    double lenience = 0;
    for (const Surface& surface : sweep.surfaces) {
        if (Obstacle(surface, sweep.halfSize).holds(position)) {
            lenience = std::max<double>(lenience, surface.lenience);
        }
    }
    std::optional<Vec2> nearest;
    for (const Vec2 way : waysOut) {
        const Vec2 exit = farthestExit(sweep, position, way, [](const Surface&) { return true; });
        const double distance = dot(exit - position, way);
        if (distance <= lenience && (!nearest || distance < length(*nearest - position)) && sweep.isFree(exit)) {
            nearest = exit;
        }
    }
    slideTo(sweep, position, nearest.value_or(position));
}

} // namespace

bool shove(const Physics& physics, Player& player, std::span<const Surface> surfaces) {
    const Sweep sweep{surfaces, physics.halfSize};
    Vec2& position = player.position;
    const Vec2 before = position;
    if (player.grounded) {
        slideTo(sweep, position, carriedTo(sweep, position).value_or(position));
    }
    slideTo(sweep, position, pushedTo(sweep, before, position));

    const auto isCaught = [&] {
        return std::ranges::any_of(surfaces, [&](const Surface& surface) {
            return !surface.fixed && Obstacle(surface, physics.halfSize).holds(position);
        });
    };
    if (isCaught()) {
        nudgeOut(sweep, position);
    }
    return !isCaught();
}

bool isBuried(Vec2 position, Vec2 halfSize, std::span<const Surface> surfaces) {
    return std::ranges::any_of(
        surfaces, [&](const Surface& surface) { return surface.fixed && Obstacle(surface, halfSize).holds(position); });
}

Vec2 freePlaceNear(Vec2 position, Vec2 halfSize, const SurfaceQuery& surfacesIn) {
    Vec2 nearest = position;
    double shortest = 4 * coordinateLimit;
    for (const Vec2 way : waysOut) {
        for (Vec2 place = position; dot(place - position, way) < shortest;) {
            const Sweep sweep{surfacesIn(Box::around(place, halfSize)), halfSize};
            const Vec2 exit = farthestExit(sweep, place, way, [](const Surface& surface) { return surface.fixed; });
            if (exit == place) {
                nearest = place;
                shortest = dot(place - position, way) - skin;
                break;
            }
            place = exit;
        }
    }
    return nearest;
}

} // namespace leapwright
