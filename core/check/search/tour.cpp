#include "core/check/search/tour.hpp"

namespace leapwright {

Tour::Tour(const World& world, const Census& census, const Bound& bound, Meter& meter)
    : world_(world), census_(census), bound_(bound), meter_(meter), prospects_(bound, census, true, meter) {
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
    // An explorer must have somewhere to begin.
    return prospects_.mayFinish(from, node, progress) || node == 0;
}

} // namespace leapwright
