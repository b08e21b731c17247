#pragma once

#include "core/check/route.hpp"
#include "core/check/search/perches.hpp"

namespace leapwright {

/// A state that play has come to, and how.
struct Spot {
    RunState state;
    Route route;
};

/// A run under way, which tells a search where it could pause.
class Trip {
public:
    Trip(const World& world, const Perches& perches) : stepper_(world), perches_(perches) {}

    void beginAt(const Spot& spot);
    void advance(Keys keys);

    const RunState& state() const { return spot_.state; }
    /// Of the last tick.
    const Events& events() const { return events_; }
    /// The perches that the last tick came to; while it stays at one, only every few ticks.
    const std::vector<NodeIndex>& pauses() const { return pauses_; }
    /// Costs a leg of route, so it is for states that are kept.
    const Spot& spot();

private:
    Stepper stepper_;
    const Perches& perches_;
    Spot spot_;
    /// The keys that the spot's route still lacks.
    Replay fresh_;
    std::int64_t nextPause_ = 0;
    Events events_;
    std::vector<NodeIndex> pauses_;
};

/// Equal for two states at one perch that have about the same prospects.
std::size_t likenessOf(const RunState& state, const Physics& physics, const Census& census, bool hasInertia);

} // namespace leapwright
