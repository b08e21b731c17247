#pragma once

#include "core/geometry/surface.hpp"
#include "core/level/object.hpp"

#include <optional>

namespace leapwright {

/// One thing that the checker may take for granted about a rule. Together, a rule's assumptions must allow all that
/// the rule can do for the player; they may leave out what it does against it.
struct Assumption {
    enum class Type : std::uint8_t {
        /// Taken within the coin radius of the box.
        Pickup,
        Goal,
        /// Overlapping the box always kills.
        Kills,
        /// The player can die in the box, at some moments.
        MayKill,
        /// The box is both solid and air. It is surely solid until `key` is taken, if it has one.
        Switches,
        /// A solid that is everywhere in the box, and moves the player at up to `speed`.
        Carries,
        /// A player whose centre is in the box can move and jump freely.
        Swims,
        /// The same for a player who overlaps the box and is in line with it.
        Climbs,
        /// Touching the box sets the vertical speed to that of `velocity`, and may set the sideways one.
        Flings,
        /// Overlapping the box, with `key` if it has one, leads to `partner`.
        Teleports,
        /// Overlapping the box can bring the player back to life in it.
        Revives,
    };

    Type type = Type::Pickup;
    Box box;
    Body body = Body::Solid;
    Vec2 velocity;
    double speed = 0;
    /// For Flings, how long steering is locked; for what is on the clock, its period.
    double seconds = 0;
    /// How far a Switches solid can nudge the player as it closes.
    double lenience = 0;
    /// For a Goal: it finishes only with all coins.
    bool needsAllCoins = false;
    std::optional<ObjectId> key;
    std::optional<ObjectId> partner;
};

/// Where a player stands who arrives in a box: in the middle, with its feet on the bottom edge.
inline Vec2 standingIn(const Box& box, Vec2 halfSize) {
    return {box.centre().x, box.bottom() - halfSize.y};
}

} // namespace leapwright
