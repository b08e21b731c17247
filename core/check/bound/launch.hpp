#pragma once

#include "core/check/bound/patch.hpp"

#include <cstdint>

namespace leapwright {

/// How much faster than a run the player may be going sideways.
struct Haste {
    /// Each way, in parts of all that the level can add to a run.
    std::uint8_t left = 0;
    std::uint8_t right = 0;
    /// Steering may be locked, so that the speed lasts.
    bool locked = false;

    static constexpr std::uint8_t parts = 4;
    static constexpr Haste utmost() { return {parts, parts, true}; }

    friend constexpr auto operator<=>(const Haste&, const Haste&) = default;
};

/// A way for a flight to begin. Two launches that are equal and begin in the same place go the same ways.
struct Launch {
    enum class Type : std::uint8_t {
        /// From rest in the air: the start, a checkpoint, a ceiling.
        Drop,
        Floor,
        /// From anywhere on a slope or a lift.
        Ride,
        /// From anywhere in water or on a ladder.
        Swim,
        WallOnLeft,
        WallOnRight,
        AirJump,
        Dash,
        /// With the velocity of a spring or a boost.
        Fling,
        /// Out of a portal or across an edge, no faster upward than `velocity` says.
        Emerge,
        /// No launch: a coin, a key or a goal.
        Target,
    };

    Type type = Type::Drop;
    Haste haste;
    std::uint8_t airJumpsUsed = 0;
    std::uint8_t dashesUsed = 0;
    double velocityX = 0;
    double velocityY = 0;

    constexpr bool isWall() const { return type == Type::WallOnLeft || type == Type::WallOnRight; }
    friend constexpr auto operator<=>(const Launch&, const Launch&) = default;
};

} // namespace leapwright
