#pragma once

#include "core/check/search/planner.hpp"
#include "core/check/search/trip.hpp"
#include "core/check/study/survey.hpp"
#include "core/check/study/walkthrough.hpp"

#include <set>

namespace leapwright {

struct RaceRules {
    /// What to take on the way, in this order.
    std::vector<Walkthrough::Errand> errands;
    /// How many ticks a change of keys counts as.
    int changeCost = 0;
    /// It may hop between perches as the known route never did.
    bool takesShortcuts = false;
    /// It tries only the plain plans that a person would.
    bool isTimid = false;
};

/// Looks for a cheaper route than a known one. Each sweep goes through the
/// perches from the cheapest on and tries their hops again, so that a saving is carried to the end in one pass.
class Racer {
public:
    Racer(Survey& survey, const Walkthrough& known, RaceRules rules);

    /// Sweeps until they stop paying, or about `steps` are spent.
    Replay race(std::int64_t steps);

private:
    /// A perch, and how many errands are done.
    using Place = std::pair<NodeIndex, std::size_t>;
    struct Entry {
        Spot spot;
        std::int64_t cost = 0;
    };
    struct Camp {
        std::map<std::size_t, Entry> byLikeness;
        std::int64_t cost = 0;
        int lastSweep = 0;
    };
    struct Way {
        Hop hop;
        bool isKnown = false;
        /// The last plan that paid.
        std::optional<Plan> plan;
    };

    void sweep(std::int64_t until);
    std::vector<Way>& waysFrom(NodeIndex node);
    bool isPromising(const Place& from, const Way& way) const;
    void attempt(const Place& from, Way& way, bool again);
    const Entry& entryFor(const Camp& camp, const Plan& plan);
    /// False if the trip is over.
    bool advance(Keys keys);
    void keep(NodeIndex node);

    Survey& survey_;
    const Walkthrough& known_;
    RaceRules rules_;
    Dice dice_{1};
    Planner planner_;

    std::map<Place, Camp> camps_;
    std::map<NodeIndex, std::vector<Way>> ways_;
    std::set<std::pair<NodeIndex, NodeIndex>> knownHops_;
    std::set<std::pair<std::int64_t, Place>> waiting_;
    /// The least cost at which each number of errands was done.
    std::vector<std::int64_t> stageCosts_{0};
    int sweep_ = 0;
    std::size_t entries_ = 0;

    Trip trip_;
    std::int64_t tripCost_ = 0;
    std::size_t tripStage_ = 0;
    /// The perch or target that the trip is for, and whether it has made getting there cheaper.
    NodeIndex tripAim_ = 0;
    bool tripPaid_ = false;

    Route best_;
    std::int64_t bestCost_ = std::numeric_limits<std::int64_t>::max();
};

} // namespace leapwright
