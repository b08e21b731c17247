#pragma once

#include "core/check/analysis.hpp"
#include "core/check/census.hpp"

namespace leapwright {

/// A route, tick by tick, as far as its destination.
struct Walkthrough {
    /// Something that must be taken on the way: a key, a coin that the goal needs, or the destination.
    struct Errand {
        ObjectId id = 0;
        Vec2 place;
        std::int64_t tick = 0;
    };

    Walkthrough(const World& world, const Census& census, const Replay& route, Destination to);

    std::int64_t ticks() const { return std::ssize(keys); }
    bool isAtDestination(const RunState& state) const {
        return destination ? state.progress->has(*destination) : state.status == RunStatus::Finished;
    }
    Replay replay() const;

    Destination destination;
    /// `keys[t]` leads from `states[t]` to `states[t + 1]`.
    std::vector<Keys> keys;
    std::vector<RunState> states;
    std::vector<Errand> errands;
    /// For each jump, the index in `keys` of its press.
    std::vector<std::int64_t> presses;
    /// Otherwise it died first, or its keys ran out.
    bool arrives = false;
};

} // namespace leapwright
