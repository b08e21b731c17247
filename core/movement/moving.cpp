#include "core/movement/moving.hpp"

#include "core/movement/sweep.hpp"

#include <optional>

namespace leapwright {
namespace {

/// The nearest place within the corner forgiveness, along `axis`, from which `passes` holds; up or left on a tie.
template <class Passes>
std::optional<Vec2> pastCorner(const Physics& physics, const Sweep& sweep, Vec2 from, double Vec2::* axis,
                               Passes passes) {
    const bool sideways = axis == &Vec2::x;
    std::optional<Vec2> best;
    const auto rank = [&](Vec2 place) { return std::pair(std::abs(place.*axis - from.*axis), place.*axis); };
    for (const Surface& surface : sweep.surfaces) {
        const Obstacle obstacle(surface, sweep.halfSize);
        for (const double edge : {sideways ? obstacle.left : obstacle.top, sideways ? obstacle.right : obstacle.top}) {
            Vec2 place = from;
            place.*axis = edge;
            if (surface.body != Body::Solid || rank(place).first > physics.cornerForgiveness ||
                (best && rank(place) >= rank(*best)) || (!sideways && edge > from.y)) {
                continue;
            }
            if ((sideways ? sweep.across(from, edge) : sweep.up(from, edge)) == edge && passes(place)) {
                best = place;
            }
        }
    }
    return best;
}

/// Goes as far toward `toX` as ramps lift the player without pressing it into something.
bool stepAlongRamps(const Sweep& sweep, Vec2& position, double toX) {
    const int direction = toX > position.x ? 1 : -1;
    while (position.x != toX) {
        Vec2 next{sweep.across(position, toX, true), position.y};
        for (const Surface& surface : sweep.surfaces) {
            const Obstacle obstacle(surface, sweep.halfSize);
            if (Sweep::isRamp(obstacle, position, direction) && obstacle.spansX(next.x)) {
                next.y = std::min(next.y, obstacle.topAt(next.x));
            }
        }
        if (next == position || !sweep.isFree(next)) {
            return false;
        }
        position = next;
    }
    return true;
}

/// In steps so short that none can pass a corner unseen.
bool walkAlongRamps(const Sweep& sweep, Vec2& position, double distance) {
    const double fromX = position.x;
    const double steps = std::ceil(std::abs(distance) * steepestWalk / std::min(sweep.halfSize.x, sweep.halfSize.y));
    for (int step = 1; step <= steps; ++step) {
        if (!stepAlongRamps(sweep, position, fromX + distance * (step / steps))) {
            return false;
        }
    }
    return true;
}

void moveSideways(const Physics& physics, const Sweep& sweep, Player& player, double distance, bool nearSlopes) {
    Vec2& position = player.position;
    const double toX = position.x + distance;
    if (player.dashTicks > 0 && physics.cornerForgiveness > 0 && sweep.across(position, toX, true) != toX) {
        const auto passes = [&](Vec2 place) { return sweep.across(place, toX) == toX; };
        position = pastCorner(physics, sweep, position, &Vec2::y, passes).value_or(position);
    }
    if (nearSlopes) {
        walkAlongRamps(sweep, position, distance);
    } else {
        position.x = sweep.across(position, toX);
    }
    if (position.x != toX && player.velocity.x * distance > 0) {
        player.velocity.x = 0;
    }
}

bool rise(const Physics& physics, const Sweep& sweep, Player& player, double distance) {
    Vec2& position = player.position;
    const double toY = position.y + distance;
    if (physics.cornerForgiveness > 0 && sweep.up(position, toY) != toY) {
        const auto passes = [&](Vec2 place) { return sweep.up(place, toY) == toY; };
        position = pastCorner(physics, sweep, position, &Vec2::x, passes).value_or(position);
    }
    position.y = sweep.up(position, toY);
    if (position.y == toY) {
        return false;
    }
    player.velocity.y = 0;
    player.sustainTicks = 0;
    return true;
}

/// A runner keeps to the ground where a slope drops away under it.
Sweep::Floor floorBelow(const Sweep& sweep, Vec2 position, double distance, double slopeDrop, bool wasOnSlope) {
    if (slopeDrop > distance) {
        const Sweep::Floor floor = sweep.down(position, position.y + slopeDrop);
        distance = floor.found && (floor.sloped || wasOnSlope) ? slopeDrop : distance;
    }
    return sweep.down(position, position.y + distance);
}

void keepBeltSpeed(const Physics& physics, Player& player) {
    const double belt = player.footing.belt;
    const double most = std::max(std::abs(player.velocity.x), physics.speed + std::abs(belt));
    player.velocity.x = std::clamp(player.velocity.x + belt, -most, most);
}

/// The side with a wall in reach that the player is not moving away from; the one that it faces if both have.
std::int8_t wallBeside(const Physics& physics, const Sweep& sweep, const Player& player) {
    const auto hasWall = [&](int side) {
        return player.velocity.x * side >= 0 && std::ranges::any_of(sweep.surfaces, [&](const Surface& surface) {
                   const Obstacle obstacle(surface, sweep.halfSize);
                   const double gap = ((side > 0 ? obstacle.left : obstacle.right) - player.position.x) * side;
                   return surface.body == Body::Solid && !surface.smooth && obstacle.spansY(player.position.y) &&
                          gap >= -skin && gap <= physics.wallJumpReach + skin;
               });
    };
    if (hasWall(player.facing)) {
        return player.facing;
    }
    return static_cast<std::int8_t>(hasWall(-player.facing) ? -player.facing : 0);
}

} // namespace

Contacts move(const Physics& physics, Player& player, Vec2 stride, std::span<const Surface> surfaces) {
    const Sweep sweep{surfaces, physics.halfSize, player.held.has(Key::Down)};
    const bool nearSlopes = std::ranges::any_of(surfaces, [](const Surface& surface) { return isSlope(surface.body); });
    const bool keepsToSlopes = nearSlopes && player.grounded;
    const bool wasOnSlope = keepsToSlopes && sweep.down(player.position, player.position.y + skin).sloped;

    if (stride.x != 0) {
        moveSideways(physics, sweep, player, stride.x, nearSlopes);
    }

    Contacts contacts;
    contacts.bumped = stride.y < 0 && rise(physics, sweep, player, stride.y);
    const double slopeDrop = keepsToSlopes ? std::abs(stride.x) * steepestWalk + skin : 0;
    const Sweep::Floor floor = stride.y < 0 ? Sweep::Floor{player.position.y}
                                            : floorBelow(sweep, player.position, stride.y, slopeDrop, wasOnSlope);
    player.position.y = floor.y;

    if (floor.found) {
        player.velocity.y = 0;
    } else if (player.footing.belt != 0 && player.dashTicks == 0) {
        keepBeltSpeed(physics, player);
    }
    contacts.landed = floor.found && !player.grounded;
    player.grounded = floor.found;
    player.footing = floor.footing;
    player.hitCeiling = contacts.bumped;
    player.wall = physics.usesWalls && !floor.found ? wallBeside(physics, sweep, player) : std::int8_t{0};
    return contacts;
}

} // namespace leapwright
