#pragma once

#include "core/check/bound/prospects.hpp"
#include "core/check/search/explorer.hpp"

#include <set>

namespace leapwright {

/// The search for a finish with all coins. It takes what is near while the rest stays in reach; when it is stuck, it
/// begins again with the coins that it missed first.
class Tour final : Quest {
public:
    Tour(const World& world, const Census& census, const Bound& bound, Meter& meter);

    void follow(const Replay& keys) { explorer_->follow(keys); }
    void explore(std::int64_t steps);
    const std::optional<Route>& route() const { return route_; }

private:
    bool isDone() const override { return route_.has_value(); }
    bool wants(const Bound::Node& target, const RunState& state) const override;
    std::int64_t scoreOf(const Progress& progress) const override;
    double hurry() const override { return 2; }
    bool allows(NodeIndex from, NodeIndex node, const Progress& progress) override;
    void took(ObjectId /*id*/, const std::function<Route()>& /*route*/) override {}
    void finished(const std::function<Route()>& route) override { route_ = route(); }

    void beginAgain();

    const World& world_;
    const Census& census_;
    const Bound& bound_;
    Meter& meter_;

    Prospects prospects_;
    std::set<ObjectId> urgent_;
    std::optional<Explorer> explorer_;
    std::optional<Route> route_;
    int restarts_ = 0;
    std::int64_t patience_ = 300'000;
    std::int64_t stuckFor_ = 0;
};

} // namespace leapwright
