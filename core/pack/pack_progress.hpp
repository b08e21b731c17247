#pragma once

#include "core/data/value.hpp"
#include "core/pack/timed_run.hpp"

#include <map>

namespace leapwright {

/// What a player has achieved in a level that they have finished.
struct LevelResult {
    /// The most coins held at a finish.
    int coins = 0;
    /// None if every finish had assists. It has lapsed if its fingerprint is not the level's.
    std::optional<TimedRun> best;

    bool operator==(const LevelResult&) const = default;
};

/// What a player has achieved in one pack.
struct PackProgress {
    /// The finished levels, by a key that survives reordering.
    std::map<std::string, LevelResult> levels;
    /// The fastest run through all the levels in one go: one leg for each, or empty.
    std::vector<TimedRun> speedrun;

    bool empty() const { return levels.empty() && speedrun.empty(); }
    /// Keeps the better of the two in each respect. A time on a changed level replaces the lapsed one.
    void absorb(const PackProgress& newer);

    /// Null if there is none, or it has lapsed.
    const TimedRun* bestFor(const std::string& key, std::uint64_t fingerprint) const;
    /// Empty if there is none, or any level or their order has changed.
    std::span<const TimedRun> speedrunFor(std::span<const std::uint64_t> fingerprints) const;

    bool operator==(const PackProgress&) const = default;
};

double totalSeconds(std::span<const TimedRun> legs);

Value progressToValue(const PackProgress& progress);
/// Nothing if any part of it is not as progressToValue writes it.
std::optional<PackProgress> progressFromValue(const Value& value);

} // namespace leapwright
