#pragma once

#include "core/geometry/vec2.hpp"
#include "core/movement/tuning.hpp"

namespace leapwright {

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
    bool usesWalls = false;
    bool canDash = false;
};

} // namespace leapwright
