#pragma once

#include "core/movement/physics.hpp"
#include "core/movement/player.hpp"

#include <algorithm>

// How one tick changes a speed. Play and the checker's bound both call these.

namespace leapwright {

inline double approach(double value, double target, double step) {
    return value < target ? std::min(value + step, target) : std::max(value - step, target);
}

/// The change of speed that a rate allows in one tick, 0 meaning any. Ice is slippery even where control is instant.
inline double changeAt(const Physics& physics, double rate, double grip) {
    constexpr double instantOnIce = 10;
    if (rate == 0) {
        return grip < 1 ? instantOnIce * physics.speed * grip * physics.dt : fastestFall;
    }
    return rate * grip * physics.dt;
}

inline double coastingSpeedAfter(const Physics& physics, double speed, bool grounded, double grip) {
    if (physics.friction == Friction::Linear) {
        return approach(speed, 0, changeAt(physics, grounded ? physics.braking : physics.airBraking, grip));
    }
    constexpr double standstill = 0.5;
    const double slowed = speed / (1 + physics.drag * grip * physics.dt);
    return std::abs(slowed) < standstill ? 0 : slowed;
}

inline double runSpeedAfter(const Physics& physics, double speed, Keys keys, bool grounded, double grip = 1) {
    const int direction = keys.horizontal();
    if (direction == 0) {
        return coastingSpeedAfter(physics, speed, grounded, grip);
    }
    const bool walks = physics.walkSpeed > 0 && !keys.has(Key::Action);
    const double top = walks ? std::min(physics.walkSpeed, physics.speed) : physics.speed;
    const double along = speed * direction;
    const double turning = grounded ? physics.turning : physics.airTurning;

    double rate = grounded ? physics.acceleration : physics.airAcceleration;
    if (along < 0 && turning > 0) {
        rate = turning;
    } else if (along > top && physics.overspeedBraking > 0) {
        rate = physics.overspeedBraking;
    }
    double change = changeAt(physics, rate, grip);
    if (physics.easeIn && rate > 0 && top > 0) {
        change *= std::abs(top - along) / top;
    }
    return approach(along, top, change) * direction;
}

/// The multiple of gravity that pulls at this vertical speed.
inline double pullAt(const Physics& physics, double speed, Keys keys) {
    const bool held = keys.has(Key::Jump);
    double pull = held ? physics.floatGravity : 1;
    if (speed >= 0) {
        pull *= physics.fallGravity * (keys.has(Key::Down) ? physics.fastFallGravity : 1);
    } else if (!held) {
        pull *= physics.releaseGravity;
    }
    if (std::abs(speed) < physics.apexSpeed && (held || !physics.apexNeedsHold)) {
        pull *= physics.apexGravity;
    }
    return pull;
}

/// The speed after a tick along a cosine arc, for one no faster upward than the jump.
inline double cosineSpeedAfter(const Physics& physics, double speed, double pull) {
    const double cosine = std::max(-speed / physics.jump, -1.0);
    const double sine = std::sqrt(1 - cosine * cosine);
    const bool pastEnd = sine * physics.arcTurn.x + cosine * physics.arcTurn.y <= 0;
    const double turned = pastEnd ? -1 : cosine * physics.arcTurn.x - sine * physics.arcTurn.y;
    return speed >= physics.jump ? physics.jump
                                 : std::min(speed + (-turned * physics.jump - speed) * pull, physics.jump);
}

/// `share` scales gravity, for water and wall slides.
inline double fallSpeedAfter(const Physics& physics, double speed, Keys keys, double share = 1) {
    const double pull = pullAt(physics, speed, keys) * share;
    const bool onCosine = physics.arc == Arc::Cosine && physics.jump > 0 && speed >= -physics.jump;
    const double pulled =
        onCosine ? cosineSpeedAfter(physics, speed, pull) : speed + physics.gravity * pull * physics.dt;
    const double limit = keys.has(Key::Down) && physics.fastFall > 0 ? physics.fastFall : physics.maxFall;
    return std::min(pulled, limit > 0 ? limit : fastestFall);
}

/// How far a speed carries in one tick.
inline double distanceAt(const Physics& physics, double speed) {
    const double distance = speed * physics.dt;
    constexpr double roundingError = 1e-9;
    return physics.wholePixels ? std::copysign(std::ceil(std::abs(distance) - roundingError), distance) : distance;
}

} // namespace leapwright
