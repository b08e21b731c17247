#pragma once

#include "core/check/bound/patch.hpp"

#include <cstdint>

namespace leapwright {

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
    /// It may be faster sideways than a run.
    bool fast = false;
    std::uint8_t airJumpsUsed = 0;
    std::uint8_t dashesUsed = 0;
    double velocityX = 0;
    double velocityY = 0;

    constexpr bool isWall() const { return type == Type::WallOnLeft || type == Type::WallOnRight; }
    friend constexpr auto operator<=>(const Launch&, const Launch&) = default;
};

} // namespace leapwright
