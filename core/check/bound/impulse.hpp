#pragma once

#include "core/check/bound/launch.hpp"
#include "core/check/census.hpp"

#include <map>

namespace leapwright {

/// The speeds with which one flight may begin.
struct Impulse {
    Range speedX;
    Range speedY;
    /// For how many ticks the sideways speed may stay as it is, and whether it must.
    int lockTicks = 1;
    bool lockIsSure = false;
    /// For how many ticks gravity may be off.
    int sustainTicks = 0;
    /// It is a jump, which letting go of the key can cut short.
    bool jumping = false;
    /// For how many ticks a jump is still allowed.
    int coyoteTicks = 0;
    /// For how many ticks nothing changes, and the speeds that are left after them.
    int dashTicks = 0;
    Range afterDashX;
    Range afterDashY;

    friend auto operator<=>(const Impulse&, const Impulse&) = default;
};

/// What one tick of a flight may do in open air.
struct Stride {
    Range speedX;
    Range speedY;
    Range x;
    Range y;
    /// The sideways distance for a player whom something has stopped.
    Range stoppedX;
    Haste haste;
    bool dashing = false;
};

/// The sideways speeds that one tick in the air can make of `speeds`.
Range steered(const Physics& physics, Range speeds);
Range distancesAt(const Physics& physics, Range speeds);

class Launcher;

/// The strides of one impulse, tick by tick, from the same speed rules as play.
class Trajectory {
public:
    Trajectory(const Launcher& launcher, const Impulse& impulse) : launcher_(launcher), impulse_(impulse) {}

    const Impulse& impulse() const { return impulse_; }
    /// From 0. The reference lasts until the next call.
    const Stride& at(std::size_t tick) {
        while (strides_.size() <= tick) {
            extend();
        }
        return strides_[tick];
    }

    /// What gravity may make of vertical speeds in one of its ticks.
    Range fallen(int tick, Range speedY) const;

private:
    void extend();

    const Launcher& launcher_;
    Impulse impulse_;
    std::vector<Stride> strides_;
};

/// Knows which flights each launch makes under one tuning.
class Launcher {
public:
    /// Unless it is `fine`, any haste counts as the utmost, which makes for fewer launches.
    Launcher(const Physics& physics, const Census& census, bool fine = false);

    const Physics& physics() const { return physics_; }
    Haste hasteOf(Range speedX, bool locked) const;

    const std::vector<Trajectory*>& flightsOf(const Launch& launch);
    /// The jump from the ground.
    Trajectory& jump(Haste haste = {});

private:
    std::vector<Impulse> impulsesOf(const Launch& launch) const;
    Impulse drift(Haste haste, Range speedY) const;
    Impulse jumpAt(Haste haste, double speed) const;
    Impulse groundJump(Haste haste) const;
    Impulse walkOff(Haste haste) const;
    void addWall(std::vector<Impulse>& impulses, int side) const;
    std::vector<Impulse> dashes() const;
    Trajectory& trajectoryOf(const Impulse& impulse);

    const Physics& physics_;
    /// The greatest sideways speed that anything in the level gives, and for how long it can last.
    double topSpeed_;
    int longestLock_;
    bool fine_;
    std::map<Impulse, Trajectory> trajectories_;
    std::map<Launch, std::vector<Trajectory*>> flights_;
};

} // namespace leapwright
