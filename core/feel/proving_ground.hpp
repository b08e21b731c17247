#pragma once

#include "core/feel/figures.hpp"
#include "core/play/run.hpp"

namespace leapwright {

/// The keys that run at top speed to the left (-1) or the right (1).
Keys runKeys(const Tuning& tuning, int direction);

/// A made-up level in which a tuning is tried: one endless floor at y = 0.
class ProvingGround {
public:
    explicit ProvingGround(const Tuning& tuning);

    /// Nothing is followed for longer than this.
    int mostTicks() const { return 60 * world_.tuning().tickRate; }
    /// All that were run here so far.
    std::int64_t ticksSpent() const { return ticksSpent_; }

    /// At rest on the floor, at x = 0.
    RunState standing();
    /// At top speed; its x is how far it had to run for that.
    RunState running(int direction = 1);
    double speedOf(RunState state);

    JumpCurve jump(RunState state, Press press, Keys steering = {});
    std::optional<double> slide(RunState state);
    std::optional<double> widestGap(const RunState& running);

private:
    void advance(const World& world, RunState& state, Keys keys);
    std::optional<double> gapCrossed(const World& cliff, RunState state, int ticksBeforeJump);

    World world_;
    std::int64_t ticksSpent_ = 0;
};

} // namespace leapwright
