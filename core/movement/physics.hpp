#pragma once

#include "core/geometry/vec2.hpp"
#include "core/movement/tuning.hpp"

namespace leapwright {

/// No fall is faster, so that an endless one cannot overflow.
inline constexpr double fastestFall = 100'000;

/// A tuning together with what a tick would otherwise work out from it again and again.
struct Physics : Tuning {
    Physics() : Physics(Tuning{}) {}
    explicit Physics(const Tuning& tuning);

    /// Seconds a tick.
    double dt = 0;
    Vec2 halfSize;

    std::int16_t bufferTicks = 0;
    std::int16_t coyoteTicks = 0;
    std::int16_t sustainTicks = 0;
    std::int16_t steerLockTicks = 0;
    std::int16_t dashTicks = 0;
    std::int16_t dashCooldownTicks = 0;

    /// The cosine and sine of the phase that a cosine arc gains in a tick.
    Vec2 arcTurn;
    /// How far beyond its own box the player can be affected by something.
    Vec2 feelers;
    bool usesWalls = false;
    bool canDash = false;

    bool holdingJumpMatters() const {
        return jumpCut < 1 || releaseGravity != 1 || sustainTicks > 1 || floatGravity < 1 ||
               (apexSpeed > 0 && apexNeedsHold);
    }
    /// The fastest that a swimmer sinks, before the water takes its share.
    double swimSinkSpeed() const { return jump / 2 + climbSpeed; }
    /// The length of a grace window in whole ticks.
    std::int16_t ticksIn(double seconds) const;
};

} // namespace leapwright
