#pragma once

#include "core/play/replay.hpp"

namespace leapwright {

/// Of all that play depends on. Decoration, signs, pictures and the camera may change without changing it.
std::uint64_t fingerprintOf(const World& world);

/// A finish of one level against the clock.
struct TimedRun {
    std::uint64_t fingerprint = 0;
    /// Deaths included; in a run of a whole pack, so are the attempts that were given up.
    std::int64_t ticks = 0;
    /// The tick at which the first coin, key or checkpoint was reached, then the second, and so on.
    std::vector<std::int64_t> splits;
    Replay replay;
    int tickRate = 60;

    double seconds() const { return static_cast<double>(ticks) / tickRate; }
    bool operator==(const TimedRun&) const = default;
};

/// Takes the splits of one attempt.
class SplitTaker {
public:
    /// Whether the event makes a split. What is taken again after a death does not.
    bool note(const Event& event, std::int64_t tick);
    const std::vector<std::int64_t>& splits() const { return splits_; }

private:
    std::set<ObjectId> reached_;
    std::vector<std::int64_t> splits_;
};

/// What the keys achieve under the real rules; nothing if they do not finish the level.
std::optional<TimedRun> timeRun(const World& world, const Replay& replay);

} // namespace leapwright
