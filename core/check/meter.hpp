#pragma once

#include "core/check/budget.hpp"

#include <algorithm>
#include <chrono>
#include <limits>

namespace leapwright {

/// Counts work against a budget.
class Meter {
public:
    /// How often the clock and the stop token are read.
    static constexpr std::int64_t stepsBetweenLooks = 256;

    /// It is over after `mostSteps` too, whatever the budget counts.
    explicit Meter(Budget budget, std::int64_t mostSteps = std::numeric_limits<std::int64_t>::max())
        : budget_(std::move(budget)), mostSteps_(mostSteps) {}

    /// False once the budget is used up or the search is cancelled.
    bool spend(std::int64_t steps = 1) {
        steps_ += steps;
        if (steps_ >= nextLook_) {
            look();
        }
        return !over_;
    }

    /// For work that is no search, and so counts toward no step budget.
    bool isCancelled() const { return budget_.stop.stop_requested(); }
    bool isOver() const { return over_; }
    std::int64_t steps() const { return steps_; }
    std::size_t memoryBytes() const { return budget_.memoryBytes; }
    double seconds() const { return std::chrono::duration<double>(Clock::now() - began_).count(); }

    /// What is left, or one of `parts` equal shares of it.
    Budget rest(int parts = 1) const {
        Budget left = budget_;
        left.seconds = (budget_.seconds - seconds()) / parts;
        if (left.steps) {
            left.steps = (*left.steps - steps_) / parts;
        }
        return left;
    }

private:
    using Clock = std::chrono::steady_clock;

    void look() {
        nextLook_ = steps_ + stepsBetweenLooks;
        over_ = isCancelled() || steps_ > mostSteps_ ||
                (budget_.steps ? steps_ > *budget_.steps : seconds() > budget_.seconds);
    }

    Budget budget_;
    std::int64_t mostSteps_;
    Clock::time_point began_ = Clock::now();
    std::int64_t steps_ = 0;
    std::int64_t nextLook_ = 0;
    bool over_ = false;
};

} // namespace leapwright
