#include "core/check/search/tour.hpp"

namespace leapwright {

Tour::Tour(const World& world, const Census& census, const Bound& bound, Meter& meter)
    : world_(world), census_(census), bound_(bound), meter_(meter), lost_(bound.nodes.size()) {
    explorer_.emplace(world, census, bound, static_cast<Quest&>(*this), meter, 0);
}

void Tour::explore(std::int64_t steps) {
    constexpr std::int64_t slice = 20'000;
    for (; steps > 0 && !isDone() && !meter_.isOver(); steps -= slice) {
        const std::int64_t before = scoreOf(explorer_->bestProgress());
        explorer_->explore(slice);
        stuckFor_ = scoreOf(explorer_->bestProgress()) > before ? 0 : stuckFor_ + slice;
        if (stuckFor_ > patience_ && !isDone()) {
            beginAgain();
        }
    }
}

void Tour::beginAgain() {
    std::set<ObjectId> missed;
    for (const Target& target : census_.targets) {
        if (!explorer_->bestProgress().has(target.id) && missed.size() < 8) {
            missed.insert(target.id);
        }
    }
    urgent_ = std::move(missed);
    patience_ += patience_ / 2;
    stuckFor_ = 0;
    explorer_.emplace(world_, census_, bound_, static_cast<Quest&>(*this), meter_, ++restarts_);
}

bool Tour::wants(const Bound::Node& target, const RunState& state) const {
    return target.isGoal ? state.progress->coins() >= world_.coinCount() : !state.progress->has(*target.object);
}

std::int64_t Tour::scoreOf(const Progress& progress) const {
    const auto urgent = std::ranges::count_if(urgent_, [&](ObjectId id) { return progress.has(id); });
    return progress.coins() + progress.keys() + urgent * std::ssize(census_.targets);
}

bool Tour::allows(NodeIndex from, NodeIndex node, const Progress& progress) {
    if (!lost_[node]) {
        lost_[node] = lostFrom(from, node);
    }
    const Lost& lost = *lost_[node];
    // An explorer must have somewhere to begin.
    return node == 0 || (lost && std::ssize(*lost) <= progress.coins() &&
                         std::ranges::all_of(*lost, [&](ObjectId id) { return progress.has(id); }));
}

Tour::Lost Tour::lostFrom(NodeIndex from, NodeIndex node) {
    if (lost_[from] && leadsBack(node, from)) {
        return *lost_[from];
    }
    const std::vector<bool> reached = bound_.reachableFrom(node);
    meter_.spend(std::ssize(reached));
    const auto isReached = [&](ObjectId id) {
        const auto target = bound_.targets.find(id);
        return target != bound_.targets.end() && reached[target->second];
    };
    if (std::ranges::none_of(census_.goals, isReached, &Object::id)) {
        return nullptr;
    }
    auto lost = std::make_shared<std::vector<ObjectId>>();
    for (const Target& target : census_.targets) {
        if (target.kind == "coin" && !isReached(target.id)) {
            lost->push_back(target.id);
        }
    }
    return lost;
}

bool Tour::leadsBack(NodeIndex from, NodeIndex to) const {
    boost::unordered_flat_set<NodeIndex> seen{from};
    std::vector open{from};
    for (std::size_t i = 0; i < open.size() && !seen.contains(to); ++i) {
        for (const Bound::Link& link : bound_.nodes[open[i]].links) {
            if (seen.insert(link.to).second) {
                open.push_back(link.to);
            }
        }
    }
    return seen.contains(to);
}

} // namespace leapwright
