#include "core/check/bound/impulse.hpp"

#include "core/movement/speeds.hpp"

#include <limits>
#include <numbers>

namespace leapwright {
namespace {

/// The range of `rule` over `speeds` and `choices`, for a rule that is monotonic between the `kinks`.
template <class SpeedRule>
Range imageOf(Range speeds, std::initializer_list<double> kinks, std::initializer_list<Keys> choices, SpeedRule rule) {
    constexpr double endless = std::numeric_limits<double>::infinity();
    Range image{endless, -endless};
    const auto add = [&](double speed) {
        if (speeds.contains(speed)) {
            for (const Keys keys : choices) {
                image = image | Range::at(rule(speed, keys));
            }
        }
    };
    add(speeds.lo);
    add(speeds.hi);
    for (const double kink : kinks) {
        constexpr double hair = 1e-10;
        for (const double beside : {kink - hair, kink, kink + hair}) {
            add(beside);
            add(-beside);
        }
    }
    return image;
}

Range pulled(const Physics& physics, Range speeds) {
    return imageOf(speeds, {0, physics.apexSpeed, physics.jump}, {Keys{}, Key::Jump, Key::Down, Key::Jump | Key::Down},
                   [&](double speed, Keys keys) { return fallSpeedAfter(physics, speed, keys); });
}

} // namespace

Range steered(const Physics& physics, Range speeds) {
    if (speeds == Range::within(physics.speed)) {
        return speeds;
    }
    return imageOf(speeds, {0, physics.speed, physics.walkSpeed},
                   {Keys{}, Key::Left, Key::Right, Key::Left | Key::Action, Key::Right | Key::Action},
                   [&](double speed, Keys keys) { return runSpeedAfter(physics, speed, keys, false); });
}

Range distancesAt(const Physics& physics, Range speeds) {
    return {distanceAt(physics, speeds.lo), distanceAt(physics, speeds.hi)};
}

Range Trajectory::fallen(int tick, Range speedY) const {
    if (tick >= impulse_.sustainTicks) {
        return pulled(launcher_.physics(), speedY);
    }
    return tick > 0 || !impulse_.jumping ? speedY | pulled(launcher_.physics(), speedY) : speedY;
}

void Trajectory::extend() {
    const Physics& physics = launcher_.physics();
    const int tick = static_cast<int>(strides_.size());
    Range x = tick == 0 ? impulse_.speedX : strides_.back().speedX;
    Range y = tick == 0 ? impulse_.speedY : strides_.back().speedY;
    const bool dashing = tick < impulse_.dashTicks;
    if (tick == impulse_.dashTicks && tick > 0) {
        x = impulse_.afterDashX;
        y = impulse_.afterDashY;
    }
    if (!dashing) {
        if (tick >= impulse_.lockTicks) {
            x = steered(physics, x);
        } else if (!impulse_.lockIsSure) {
            x = x | steered(physics, x);
        }
        if (impulse_.jumping && tick > 0 && y.hi < 0) {
            y.hi *= physics.jumpCut;
        }
        y = fallen(tick, y);
    }
    strides_.push_back({.speedX = x,
                        .speedY = y,
                        .x = distancesAt(physics, x),
                        .y = distancesAt(physics, y),
                        .stoppedX = distancesAt(physics, x | Range::within(physics.speed)),
                        .haste = launcher_.hasteOf(x, dashing || tick + 1 < impulse_.lockTicks),
                        .dashing = dashing});
}

Launcher::Launcher(const Physics& physics, const Census& census, bool fine)
    : physics_(physics), topSpeed_(std::max({physics.speed + physics.jumpBoost, physics.speed + census.fastestBelt,
                                             physics.wallJumpPush, census.fastestBoost,
                                             physics.canDash ? std::max(physics.dashSpeed, physics.dashEndSpeed) : 0}) +
                                   census.fastestBelt),
      longestLock_(std::max(physics.ticksIn(census.longestLock), physics.steerLockTicks) + 2), fine_(fine) {}

Haste Launcher::hasteOf(Range speedX, bool locked) const {
    if (speedX.farthest() <= physics_.speed) {
        return {};
    }
    if (!fine_ || locked) {
        return Haste::utmost();
    }
    const auto partsIn = [&](double speed) {
        const double share = std::clamp((speed - physics_.speed) / (topSpeed_ - physics_.speed), 0.0, 1.0);
        return static_cast<std::uint8_t>(std::ceil(share * Haste::parts));
    };
    return {partsIn(-speedX.lo), partsIn(speedX.hi)};
}

const std::vector<Trajectory*>& Launcher::flightsOf(const Launch& launch) {
    const auto [entry, isNew] = flights_.try_emplace(launch);
    if (isNew) {
        for (const Impulse& impulse : impulsesOf(launch)) {
            entry->second.push_back(&trajectoryOf(impulse));
        }
    }
    return entry->second;
}

Trajectory& Launcher::jump(Haste haste) {
    return *flightsOf({Launch::Type::Floor, haste}).front();
}

Trajectory& Launcher::trajectoryOf(const Impulse& impulse) {
    return trajectories_.try_emplace(impulse, *this, impulse).first->second;
}

Impulse Launcher::drift(Haste haste, Range speedY) const {
    const auto speedOf = [&](int parts) { return std::lerp(physics_.speed, topSpeed_, 1.0 * parts / Haste::parts); };
    return {.speedX = {-speedOf(haste.left), speedOf(haste.right)},
            .speedY = speedY,
            .lockTicks = haste.locked ? longestLock_ : 1};
}

Impulse Launcher::jumpAt(Haste haste, double speed) const {
    Impulse impulse = drift(haste, Range::at(-speed));
    impulse.sustainTicks = physics_.sustainTicks;
    impulse.jumping = true;
    return impulse;
}

Impulse Launcher::groundJump(Haste haste) const {
    Impulse impulse = jumpAt(haste, physics_.jump);
    impulse.speedX = impulse.speedX | Range::within(physics_.speed + physics_.jumpBoost);
    impulse.speedY.lo -= physics_.runJumpBonus;
    return impulse;
}

Impulse Launcher::walkOff(Haste haste) const {
    Impulse impulse = drift(haste, {});
    impulse.coyoteTicks = physics_.coyoteTicks;
    // A slide down the ledge's own side keeps a late jump high.
    impulse.sustainTicks = physics_.wallSlideSpeed > 0 ? physics_.coyoteTicks : 0;
    return impulse;
}

void Launcher::addWall(std::vector<Impulse>& impulses, int side) const {
    if (physics_.wallJumpPush > 0) {
        Impulse jump = jumpAt({}, physics_.jump * physics_.wallJumpPower);
        jump.speedX = Range::at(-side * physics_.wallJumpPush);
        jump.lockTicks = physics_.steerLockTicks + 1;
        jump.lockIsSure = true;
        impulses.push_back(jump);
    }
    if (physics_.wallSlideSpeed > 0) {
        impulses.push_back(drift({}, {0, physics_.wallSlideSpeed}));
        impulses.back().sustainTicks = 1;
    }
}

std::vector<Impulse> Launcher::dashes() const {
    const double speed = physics_.dashSpeed;
    const double left = physics_.dashEndSpeed;
    constexpr double slant = std::numbers::sqrt2 / 2;
    // Each range reaches zero, as a dash goes on along whatever it hits.
    const auto dash = [&](double x, Range y, double afterX, Range afterY) {
        return Impulse{.speedX = Range::within(x),
                       .speedY = y,
                       .lockTicks = physics_.dashTicks + 1,
                       .dashTicks = physics_.dashTicks,
                       .afterDashX = Range::within(afterX),
                       .afterDashY = afterY};
    };
    return {dash(0, {-speed, 0}, 0, {-left, 0}),
            dash(speed * slant, {-speed * slant, 0}, left * slant, {-left * slant, 0}),
            dash(speed, {0, speed}, std::max(left, speed * slant), {0, speed})};
}

std::vector<Impulse> Launcher::impulsesOf(const Launch& launch) const {
    using enum Launch::Type;
    const Haste haste = launch.haste;
    std::vector<Impulse> impulses;
    switch (launch.type) {
    case Drop:
        return {drift(haste, {})};
    case Floor:
        return {groundJump(haste), walkOff(haste)};
    case Ride:
        impulses = {groundJump(haste), walkOff(haste), drift(haste, {0, fastestFall})};
        addWall(impulses, -1);
        addWall(impulses, 1);
        return impulses;
    case Swim: {
        const double sustained = physics_.jump * std::max(physics_.airJumpPower, physics_.wallJumpPower);
        const double rise = std::max(
            {physics_.jump + physics_.runJumpBonus, physics_.climbSpeed, physics_.sustainTicks > 0 ? sustained : 0});
        impulses = {groundJump(haste)};
        impulses.back().speedY = {-rise, physics_.swimSinkSpeed()};
        impulses.back().sustainTicks += 1;
        return impulses;
    }
    case WallOnLeft:
    case WallOnRight:
        addWall(impulses, launch.type == WallOnLeft ? -1 : 1);
        return impulses;
    case AirJump:
        return {jumpAt(haste, physics_.jump * physics_.airJumpPower)};
    case Dash:
        return dashes();
    case Fling:
        impulses = {drift(haste, Range::at(launch.velocityY))};
        if (launch.velocityX != 0) {
            impulses.back().speedX = Range::at(launch.velocityX) | Range::within(physics_.speed);
            impulses.back().lockTicks = longestLock_;
        }
        return impulses;
    case Emerge:
        return {drift(haste, {launch.velocityY, fastestFall})};
    case Target:
        break;
    }
    return impulses;
}

} // namespace leapwright
