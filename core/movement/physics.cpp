#include "core/movement/physics.hpp"

#include <algorithm>
#include <numbers>

namespace leapwright {

Physics::Physics(const Tuning& tuning)
    : Tuning(tuning), dt(1.0 / tickRate), halfSize{playerWidth / 2, playerHeight / 2}, bufferTicks(ticksIn(jumpBuffer)),
      coyoteTicks(ticksIn(coyoteTime)),
      sustainTicks(std::max<std::int16_t>(ticksIn(sustainTime), fullFirstTick ? 1 : 0)),
      steerLockTicks(ticksIn(wallJumpLock)), dashTicks(std::max<std::int16_t>(ticksIn(dashTime), 1)),
      dashCooldownTicks(ticksIn(dashCooldown)), usesWalls(wallSlideSpeed > 0 || wallJumpPush > 0),
      canDash(dashSpeed > 0 && walkSpeed == 0) {
    if (arc == Arc::Cosine && jump > 0) {
        arcTurn = directionOf(std::min(gravity / jump * dt * (180 / std::numbers::pi), 90.0));
    }
    const double reach = cornerForgiveness + (usesWalls ? wallJumpReach : 0) + 1;
    feelers = {std::max(coinRadius - halfSize.x, 0.0) + reach, std::max(coinRadius - halfSize.y, 0.0) + reach};
}

std::int16_t Physics::ticksIn(double seconds) const {
    // 0.35 × 60 must give 21, though the product is a hair short of it.
    return static_cast<std::int16_t>(seconds * tickRate + 1e-9);
}

} // namespace leapwright
