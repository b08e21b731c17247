#pragma once

#include "core/check/study/survey.hpp"
#include "core/check/study/walkthrough.hpp"

#include <functional>

namespace leapwright {

/// Makes small changes to a route's keys, and keeps each after which it still arrives.
class Polisher {
public:
    /// The route must arrive. All of the changes together spend about `steps` at most.
    Polisher(Survey& survey, Walkthrough route, std::int64_t steps)
        : survey_(survey), route_(std::move(route)), until_(survey.meter.steps() + steps) {}

    /// Cuts out ticks that lead nowhere.
    void shorten();
    /// Takes out jumps that are not needed, and the flutter of keys held for a moment.
    void calm();
    void centreJumps();

    Replay replay() const { return route_.replay(); }

private:
    bool goesOn() const { return survey_.meter.steps() < until_ && !survey_.meter.isOver(); }
    /// How many ticks from `tick` on have the same keys, of those in `mask`.
    std::int64_t holdAt(std::int64_t tick, Keys mask = Keys::fromBits(~0U)) const;
    /// Tries `keysAt(t)` for the ticks from `first` on, with `cut` fewer of them.
    bool adopt(std::int64_t first, std::int64_t cut, const std::function<Keys(std::int64_t)>& keysAt);

    Survey& survey_;
    Walkthrough route_;
    std::int64_t until_;
};

} // namespace leapwright
