#pragma once

#include "core/geometry/surface.hpp"
#include "core/movement/keys.hpp"

#include <cstdint>
#include <type_traits>

namespace leapwright {

/// What the player is in, as the elements found it at the end of the last tick.
struct Medium {
    /// The share of gravity that is cancelled; above 1 the player floats up.
    float buoyancy = 0;
    /// The share of all speed that is left. Below 1 the player swims.
    float pace = 1;
    bool ladder = false;

    constexpr bool isWater() const { return pace < 1; }
    friend constexpr bool operator==(const Medium&, const Medium&) = default;
};

/// Everything about the player that one tick hands to the next.
struct Player {
    /// The centre of its box.
    Vec2 position;
    /// Pixels a second, not counting what a belt or a lift adds.
    Vec2 velocity;
    Footing footing;
    Medium medium;

    /// Each counts the ticks that are left.
    std::int16_t bufferTicks = 0;
    std::int16_t coyoteTicks = 0;
    std::int16_t sustainTicks = 0;
    std::int16_t steerLockTicks = 0;
    std::int16_t dashTicks = 0;
    std::int16_t dashCooldownTicks = 0;

    std::uint8_t airJumpsUsed = 0;
    std::uint8_t dashesUsed = 0;
    /// -1 for left and 1 for right; `wall` is 0 when none is in reach.
    std::int8_t facing = 1;
    std::int8_t wall = 0;
    Keys held;

    bool grounded = false;
    bool hitCeiling = false;
    /// Rising from a jump whose key has not been let go.
    bool jumping = false;
    bool sliding = false;
    bool climbing = false;

    friend constexpr bool operator==(const Player&, const Player&) = default;
};

static_assert(std::is_trivially_copyable_v<Player>);

} // namespace leapwright
