#pragma once

#include "core/geometry/box.hpp"

#include <cstdint>

namespace leapwright {

/// How a box stops the player.
enum class Body : std::uint8_t {
    None,
    Solid,
    /// Holds the player up, and lets it pass from below and from the sides.
    OneWay,
    /// A one-way platform that Down drops through.
    DropThrough,
    /// Solid below the diagonal from the bottom left to the top right.
    SlopeUp,
    /// Solid below the diagonal from the top left to the bottom right.
    SlopeDown,
};

constexpr bool isOneWay(Body body) {
    return body == Body::OneWay || body == Body::DropThrough;
}

constexpr bool isSlope(Body body) {
    return body == Body::SlopeUp || body == Body::SlopeDown;
}

/// What a floor does to the running of a player who stands on it.
struct Footing {
    /// Below 1, speed changes slowly, as on ice.
    float grip = 1;
    /// Pixels a second that the floor carries to the right.
    float belt = 0;

    friend constexpr bool operator==(Footing, Footing) = default;
};

/// One thing in the player's way during one tick: all that movement knows of a level.
struct Surface {
    /// Where it is at the end of the tick.
    Box box;
    /// How far it came in this tick.
    Vec2 motion;
    Footing footing;
    Body body = Body::Solid;
    /// A fixed solid pushes out a player who is inside it. Any other crushes one who is deeper in than `lenience`.
    bool fixed = true;
    /// The edge of the level, which gives no hold for a slide or a wall jump.
    bool smooth = false;
    float lenience = 0;
};

} // namespace leapwright
