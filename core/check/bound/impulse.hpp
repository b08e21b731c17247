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
    bool fast = false;
    bool dashing = false;
};

/// The strides of one impulse, tick by tick, from the same speed rules as play.
class Trajectory {
public:
    Trajectory(const Physics& physics, const Impulse& impulse) : physics_(physics), impulse_(impulse) {}

    const Impulse& impulse() const { return impulse_; }
    /// From 0. The reference lasts until the next call.
    const Stride& at(std::size_t tick) {
        while (strides_.size() <= tick) {
            extend();
        }
        return strides_[tick];
    }

private:
    void extend();

    const Physics& physics_;
    Impulse impulse_;
    std::vector<Stride> strides_;
};

/// Knows which flights each launch makes under one tuning.
class Launcher {
public:
    Launcher(const Physics& physics, const Census& census);

    const std::vector<Trajectory*>& flightsOf(const Launch& launch);
    /// The jump from the ground.
    Trajectory& jump(bool fast);

private:
    std::vector<Impulse> impulsesOf(const Launch& launch) const;
    Impulse drift(bool fast, Range speedY) const;
    Impulse jumpAt(bool fast, double speed) const;
    Impulse groundJump(bool fast) const;
    Impulse walkOff(bool fast) const;
    void addWall(std::vector<Impulse>& impulses, int side) const;
    std::vector<Impulse> dashes() const;
    Trajectory& trajectoryOf(const Impulse& impulse);

    const Physics& physics_;
    /// The greatest sideways speed that anything in the level gives, and for how long it can last.
    double topSpeed_;
    int longestLock_;
    std::map<Impulse, Trajectory> trajectories_;
    std::map<Launch, std::vector<Trajectory*>> flights_;
};

} // namespace leapwright
