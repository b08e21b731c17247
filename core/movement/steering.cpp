#include "core/movement/steering.hpp"

#include "core/movement/speeds.hpp"

#include <numbers>

namespace leapwright {
namespace {

void countDown(std::int16_t& ticks) {
    if (ticks > 0) {
        --ticks;
    }
}

void giveBackAirMoves(Player& player) {
    player.airJumpsUsed = 0;
    player.dashesUsed = 0;
}

bool canDash(const Physics& physics, const Player& player) {
    return physics.canDash && player.dashTicks == 0 && player.dashCooldownTicks == 0 &&
           player.dashesUsed < physics.dashes;
}

void beginDash(const Physics& physics, Player& player, Keys keys) {
    const int vertical = keys.vertical();
    const int horizontal = vertical == 0 ? player.facing : keys.horizontal();
    const double speed = physics.dashSpeed * (horizontal != 0 && vertical != 0 ? std::numbers::sqrt2 / 2 : 1);
    player.velocity = {horizontal * speed, vertical * speed};
    // One more, for the tick that ends it.
    player.dashTicks = static_cast<std::int16_t>(physics.dashTicks + 1);
    player.dashCooldownTicks = physics.dashCooldownTicks;
    ++player.dashesUsed;
    player.coyoteTicks = player.sustainTicks = player.steerLockTicks = 0;
    player.jumping = player.climbing = player.sliding = false;
}

/// Whether a dash has the player for this tick.
bool keepDashing(const Physics& physics, Player& player) {
    if (player.dashTicks == 0) {
        return false;
    }
    if (--player.dashTicks > 0) {
        return true;
    }
    if (player.velocity.y <= 0 && physics.dashSpeed > 0) {
        player.velocity = player.velocity * (physics.dashEndSpeed / physics.dashSpeed);
    }
    return false;
}

void holdOrLeaveLadder(Player& player, Keys keys) {
    if (player.climbing && (!player.medium.ladder || (player.grounded && keys.vertical() >= 0))) {
        player.climbing = false;
        player.velocity.y = std::max(player.velocity.y, 0.0);
    }
    if (player.medium.ladder && keys.vertical() != 0 && !player.jumping) {
        player.climbing = true;
    }
}

void run(const Physics& physics, Player& player, Keys keys) {
    player.sliding = player.wall != 0 && physics.wallSlideSpeed > 0 && player.velocity.y > 0 && !player.climbing &&
                     (!physics.wallSlideNeedsPush || keys.horizontal() == player.wall);
    if (player.sliding || player.climbing) {
        player.steerLockTicks = 0;
        player.velocity.x = std::clamp(player.velocity.x, -physics.speed, physics.speed);
    }
    if (player.climbing) {
        player.velocity.x = keys.horizontal() * std::min(physics.climbSpeed, physics.speed);
    } else if (player.steerLockTicks > 0) {
        --player.steerLockTicks;
    } else {
        player.velocity.x = runSpeedAfter(physics, player.velocity.x, keys, player.grounded, player.footing.grip);
    }
}

void takeOff(const Physics& physics, Player& player, double speed) {
    player.velocity.y = -speed;
    player.bufferTicks = player.coyoteTicks = 0;
    player.sustainTicks = physics.sustainTicks;
    player.jumping = true;
    player.grounded = player.climbing = player.sliding = false;
}

void jumpFromGround(const Physics& physics, Player& player, Keys keys) {
    const bool fromRun = std::abs(player.velocity.x) >= physics.runJumpFrom;
    takeOff(physics, player, physics.jump + (fromRun ? physics.runJumpBonus : 0));
    if (physics.jumpBoost > 0) {
        // Hopping must not pile boost on boost.
        const double most = std::max(std::abs(player.velocity.x), physics.speed + physics.jumpBoost);
        player.velocity.x = std::clamp(player.velocity.x + keys.horizontal() * physics.jumpBoost, -most, most);
    }
}

bool canAirJump(const Physics& physics, const Player& player) {
    return player.airJumpsUsed < physics.airJumps && player.velocity.y >= -physics.airJumpMaxRise &&
           player.velocity.y <= physics.airJumpMaxFall;
}

/// A press counts for a moment before landing, and ground counts for a moment after leaving it.
Deed jump(const Physics& physics, Player& player, Keys keys) {
    const bool pressed = player.bufferTicks > 0;
    if (player.coyoteTicks > 0 && (pressed || (physics.holdToRejump && keys.has(Key::Jump)))) {
        jumpFromGround(physics, player, keys);
        return Deed::Jump;
    }
    if (!pressed) {
        return Deed::None;
    }
    if (player.climbing || player.medium.isWater()) {
        takeOff(physics, player, physics.jump);
        return Deed::Jump;
    }
    if (player.wall != 0 && physics.wallJumpPush > 0) {
        takeOff(physics, player, physics.jump * physics.wallJumpPower);
        player.facing = static_cast<std::int8_t>(-player.wall);
        player.velocity.x = player.facing * physics.wallJumpPush;
        player.steerLockTicks = physics.steerLockTicks;
        return Deed::WallJump;
    }
    if (canAirJump(physics, player)) {
        takeOff(physics, player, physics.jump * physics.airJumpPower);
        ++player.airJumpsUsed;
        return Deed::AirJump;
    }
    return Deed::None;
}

void endJumpOnRelease(const Physics& physics, Player& player, Keys keys) {
    if (player.jumping && (!keys.has(Key::Jump) || player.velocity.y >= 0)) {
        player.jumping = false;
        player.sustainTicks = 0;
        player.velocity.y *= player.velocity.y < 0 ? physics.jumpCut : 1;
    }
}

void fall(const Physics& physics, Player& player, Keys keys) {
    double& speed = player.velocity.y;
    if (player.climbing) {
        speed = keys.vertical() * physics.climbSpeed;
    } else if (player.sustainTicks > 0) {
        --player.sustainTicks;
    } else if (player.medium.isWater()) {
        // Down dives, even where the water would lift.
        const double share = keys.has(Key::Down) ? 1 : 1 - player.medium.buoyancy;
        speed = std::clamp(speed + physics.gravity * share * physics.dt, -physics.jump, physics.swimSinkSpeed());
    } else if (player.sliding) {
        speed = std::min(fallSpeedAfter(physics, speed, keys, physics.wallSlideGravity), physics.wallSlideSpeed);
    } else {
        speed = fallSpeedAfter(physics, speed, keys);
    }
}

} // namespace

Deed steer(const Physics& physics, Player& player, Keys keys) {
    const Keys pressed = keys.without(player.held);
    player.held = keys;
    if (pressed.has(Key::Jump)) {
        player.bufferTicks = static_cast<std::int16_t>(physics.bufferTicks + 1);
    }
    if (player.dashTicks <= 1 && (player.grounded || player.climbing || player.medium.isWater())) {
        giveBackAirMoves(player);
        player.coyoteTicks = static_cast<std::int16_t>(player.grounded ? physics.coyoteTicks + 1 : 0);
    }
    if (keys.horizontal() != 0 && player.steerLockTicks == 0 && player.dashTicks == 0) {
        player.facing = static_cast<std::int8_t>(keys.horizontal());
    }

    Deed deed = Deed::None;
    if (pressed.has(Key::Action) && canDash(physics, player)) {
        beginDash(physics, player, keys);
        keepDashing(physics, player);
        deed = Deed::Dash;
    } else if (!keepDashing(physics, player)) {
        endJumpOnRelease(physics, player, keys);
        holdOrLeaveLadder(player, keys);
        run(physics, player, keys);
        deed = jump(physics, player, keys);
        fall(physics, player, keys);
    }

    countDown(player.bufferTicks);
    countDown(player.coyoteTicks);
    countDown(player.dashCooldownTicks);
    return deed;
}

Vec2 strideOf(const Physics& physics, const Player& player) {
    const Vec2 velocity = player.velocity * player.medium.pace;
    return {distanceAt(physics, velocity.x + player.footing.belt), distanceAt(physics, velocity.y)};
}

void fling(Player& player, Vec2 velocity) {
    player.velocity = velocity;
    player.coyoteTicks = player.sustainTicks = player.dashTicks = 0;
    player.jumping = player.climbing = false;
    if (velocity.y < 0) {
        player.grounded = false;
        player.footing = {};
    }
    giveBackAirMoves(player);
}

} // namespace leapwright
