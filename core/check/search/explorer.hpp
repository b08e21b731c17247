#pragma once

#include "core/check/search/planner.hpp"
#include "core/check/search/quest.hpp"
#include "core/check/search/trip.hpp"

#include <queue>

#include <boost/unordered/unordered_flat_set.hpp>

#include <deque>

namespace leapwright {

/// Looks for real routes along the ways that a bound sees. It keeps states that play has come to at each perch, and
/// tries plans from them on whichever useful hop has failed least.
class Explorer {
public:
    Explorer(const World& world, const Census& census, const Bound& bound, Quest& quest, Meter& meter,
             std::uint64_t seed);

    /// Learns from keys that may no longer lead where they did.
    void follow(const Replay& keys);
    /// Until the quest is done, the budget ends, or `steps` more are spent.
    void explore(std::int64_t steps);

    /// For each node of another bound, whether a state that is kept here is at it.
    std::vector<bool> visitedIn(const Bound& other) const;

    bool hasInertia() const { return planner_.hasInertia(); }
    /// The state with the highest score so far.
    const Progress& bestProgress() const { return *bestProgress_; }

private:
    /// The best states at one perch.
    struct Camp {
        std::vector<Spot> spots;
        std::int64_t score = -1;
        /// When the first of them came.
        std::int64_t ticks = 0;
        /// Where its hops are in `ways_`.
        std::uint32_t firstWay = 0;
        std::uint32_t wayCount = 0;
        bool isMapped = false;
    };
    struct Attempt {
        Plan plan;
        Spot spot;
    };

    struct Way {
        NodeIndex from = 0;
        Hop hop;
        int tries = 0;
        /// The one that came nearest, and by how much it missed.
        std::unique_ptr<Attempt> best;
        double bestMiss = 0;
    };
    struct Turn {
        double due;
        std::uint32_t way;
        friend bool operator<(const Turn& a, const Turn& b) {
            return std::pair(a.due, a.way) > std::pair(b.due, b.way);
        }
    };

    bool isUseful(const Way& way) const;
    void enqueue(std::uint32_t index);
    void attempt(Way& way);
    void wander();
    const Spot& spotFor(const Camp& camp, const Plan& plan);
    /// Returns how near it came to `aim`.
    double travel(NodeIndex from, const Spot& spot, const Plan& plan, const Patch& aim);
    /// False if the run is over.
    bool advance(Keys keys);
    void keep(NodeIndex node);
    void settle(NodeIndex node, std::int64_t score, const RunState& state);
    std::size_t cellOf(NodeIndex node, const RunState& state) const;

    const World& world_;
    const Census& census_;
    const Bound& bound_;
    Quest& quest_;
    Meter& meter_;
    Dice dice_;
    Planner planner_;
    Perches perches_;

    std::vector<Camp> camps_;
    std::vector<NodeIndex> settled_;
    std::deque<Way> ways_;
    std::priority_queue<Turn> turns_;
    /// The kinds of state that are kept already. It is emptied now and then, to let new ones in.
    boost::unordered_flat_set<std::size_t> cells_;
    std::int64_t nextThaw_;
    std::size_t bytes_ = 0;
    std::shared_ptr<const Progress> bestProgress_;

    Trip trip_;
    /// The perch that the trip was last at.
    NodeIndex lastPerch_ = 0;
};

} // namespace leapwright
