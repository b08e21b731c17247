#pragma once

#include "core/play/run.hpp"

namespace leapwright {

struct Hold {
    std::int64_t ticks = 0;
    Keys keys;

    bool operator==(const Hold&) const = default;
};

/// The keys of every tick of a run.
struct Replay {
    std::vector<Hold> holds;

    /// Lengthens the last hold if it has the same keys.
    void add(Keys keys, std::int64_t ticks = 1);
    void add(const Replay& other);
    std::int64_t ticks() const;
    /// Its first `ticks` ticks.
    Replay head(std::int64_t ticks) const;

    bool operator==(const Replay&) const = default;
};

/// The letters of a replay file, in the order LRJUDX.
std::string lettersOf(Keys keys);
/// Nothing if a letter is not one of those.
std::optional<Keys> keysOf(std::string_view letters);

/// Steps through the replay until it or the run ends, calling `afterTick(state)`, and returns the last state.
template <class AfterTick>
RunState playBack(const World& world, RunState state, const Replay& replay, AfterTick&& afterTick,
                  Events* events = nullptr) {
    Stepper stepper(world);
    for (const Hold& hold : replay.holds) {
        for (std::int64_t tick = 0; tick < hold.ticks && state.status != RunStatus::Finished; ++tick) {
            stepper.step(state, hold.keys, events);
            afterTick(std::as_const(state));
        }
    }
    return state;
}

RunState playBack(const World& world, const Replay& replay);

struct Simulation {
    /// One after each tick, ending early at the finish.
    std::vector<Vec2> positions;
    /// Every coin and key picked up at any time, once each, in the order of taking.
    std::vector<ObjectId> collected;
    int deaths = 0;
    std::optional<std::int64_t> finishedAt;

    /// Of every bit of the above; the same on every platform.
    std::uint64_t hash() const;
};

Simulation simulate(const World& world, const Replay& replay);

} // namespace leapwright
