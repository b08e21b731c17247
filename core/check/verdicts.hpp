#pragma once

#include "core/check/search/quest.hpp"

#include <set>

namespace leapwright {

/// The answers of one check as they come in. As a quest, it wants whatever is still unknown.
class Verdicts final : public Quest {
public:
    Verdicts(const World& world, const Census& census, bool finishOnly);

    /// Calls whatever a complete bound leaves out unreachable.
    void ruleOut(const Bound& bound, const Meter& meter);
    /// The coins, keys and goals in the bound that are still asked about.
    std::set<ObjectId> doubtedIn(const Bound& bound) const;
    /// Calls those of them unreachable that only a player without inertia could get to.
    void ruleOutByInertia(const Bound& bound, const std::set<ObjectId>& refuted);
    /// The same for all that is still unknown, after every state was visited.
    void ruleOutTheRest();
    /// For a level with no start or no goal.
    void ruleOutAll(const std::string& reason, bool targetsToo);

    /// Whether the finish is unknown, and needs a tour of all coins.
    bool needsTour() const { return toursCoins_ && report_.finish.verdict == Verdict::Unknown; }
    /// Whether a coin or key is unknown, and asked about.
    bool isOpen(ObjectId id) const;
    bool isDone() const override;
    bool wants(const Bound::Node& target, const RunState& state) const override;
    void took(ObjectId id, const std::function<Route()>& route) override;
    void finished(const std::function<Route()>& route) override;

    /// With an error for each thing that is out of reach after `problems`.
    Report report(std::vector<Problem> problems) const;

private:
    void refute(Target& target, std::string reason);
    void refuteFinishByCoins();

    const World& world_;
    const Census& census_;
    bool finishOnly_;
    bool toursCoins_;
    Report report_;
    boost::unordered_flat_map<ObjectId, std::size_t> indexOf_;
    std::size_t open_;
};

} // namespace leapwright
