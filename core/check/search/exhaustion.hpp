#pragma once

#include "core/check/search/quest.hpp"

#include <boost/unordered/unordered_flat_set.hpp>

#include <deque>

namespace leapwright {

/// Visits every state that play can come to, where there are few enough: without inertia, and with nothing on the
/// clock. It finds what plans are too blunt for, and proves what the bound is too generous for.
class Exhaustion {
public:
    static bool suits(const Physics& physics, const Census& census);

    Exhaustion(const World& world, Quest& quest, Meter& meter);

    void explore(std::int64_t steps);
    /// Whatever the quest has not been told of cannot be reached.
    bool isComplete() const { return open_.empty() && !gaveUp_; }
    bool isOver() const { return open_.empty(); }

private:
    /// All of a state but its x, which most states share with many others.
    using Manner = std::array<std::int64_t, 4>;
    struct Open {
        Player player;
        std::uint32_t visit;
    };
    struct Visit {
        std::uint32_t before;
        Keys keys;
    };

    void tryKeys(const Open& from, Keys keys);
    bool isNew(const Player& player);
    Route routeTo(std::uint32_t visit, Keys last) const;

    const World& world_;
    Quest& quest_;
    Meter& meter_;
    RunState start_;
    RunState state_;
    Events events_;

    std::deque<Open> open_;
    std::deque<Visit> visits_;
    boost::unordered_flat_map<Manner, std::uint32_t, boost::hash<Manner>> manners_;
    /// For each manner, the x of its states.
    std::vector<boost::unordered_flat_set<std::int64_t>> places_;
    bool gaveUp_ = false;
};

} // namespace leapwright
