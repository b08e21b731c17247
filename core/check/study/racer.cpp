#include "core/check/study/racer.hpp"

#include "core/movement/speeds.hpp"

namespace leapwright {

Racer::Racer(Survey& survey, const Walkthrough& known, RaceRules rules)
    : survey_(survey), known_(known), rules_(std::move(rules)),
      planner_(survey.world.physics(), survey.census, survey.bound, dice_), trip_(survey.world, survey.perches) {
    trip_.beginAt({known.states.front()});
    keep(0);
    std::vector<NodeIndex> last{0};
    for (const Keys keys : known.keys) {
        advance(keys);
        for (const NodeIndex to : trip_.pauses()) {
            for (const NodeIndex from : last) {
                knownHops_.emplace(from, to);
            }
        }
        // Brushing a wall on the way does not make it a part of the hop.
        if (trip_.state().player.grounded && !trip_.pauses().empty()) {
            last.clear();
        }
        std::ranges::copy_if(trip_.pauses(), std::back_inserter(last),
                             [&](NodeIndex node) { return !std::ranges::contains(last, node); });
    }
}

Replay Racer::race(std::int64_t steps) {
    const std::int64_t until = survey_.meter.steps() + steps;
    const int patience = rules_.changeCost > 0 ? 25 : 150;
    for (int lastGain = 0; sweep_ < lastGain + patience && survey_.meter.steps() < until && survey_.meter.spend();) {
        const std::int64_t before = bestCost_;
        sweep(until);
        lastGain = bestCost_ < before ? sweep_ : lastGain;
    }
    return best_.replay();
}

void Racer::sweep(std::int64_t until) {
    ++sweep_;
    for (const auto& [place, camp] : camps_) {
        waiting_.emplace(camp.cost, place);
    }
    while (!waiting_.empty() && survey_.meter.steps() < until && survey_.meter.spend()) {
        const Place from = waiting_.extract(waiting_.begin()).value().second;
        if (std::exchange(camps_[from].lastSweep, sweep_) == sweep_) {
            continue;
        }
        for (Way& way : waysFrom(from.first)) {
            const int tries = isPromising(from, way) ? (way.isKnown ? 4 : 1) + (way.plan ? 1 : 0) : 0;
            for (int i = 0; i < tries && !survey_.meter.isOver(); ++i) {
                attempt(from, way, i == 0);
            }
        }
    }
}

std::vector<Racer::Way>& Racer::waysFrom(NodeIndex node) {
    const auto [ways, isNew] = ways_.try_emplace(node);
    for (const Hop& hop : isNew ? hopsFrom(survey_.bound, node) : std::vector<Hop>()) {
        const bool isKnown = knownHops_.contains({node, hop.to}) || !isPerch(survey_.bound, hop.to);
        if (isKnown || rules_.takesShortcuts) {
            ways->second.push_back({hop, isKnown});
        }
    }
    return ways->second;
}

bool Racer::isPromising(const Place& from, const Way& way) const {
    const Bound::Node& to = survey_.bound.nodes[way.hop.to];
    const bool hasErrand = from.second < rules_.errands.size();
    if (to.launch.type == Launch::Type::Target) {
        return hasErrand ? to.object == rules_.errands[from.second].id : to.isGoal;
    }
    const auto soonest = camps_.at(from).cost + static_cast<std::int64_t>(way.hop.ticks.lo);
    const auto camp = camps_.find({way.hop.to, from.second});
    // A perch that was come to sooner may be long, and this hop may lead to its far end.
    return soonest < bestCost_ && (camp == camps_.end() || soonest < camp->second.cost || way.isKnown);
}

void Racer::attempt(const Place& from, Way& way, bool again) {
    const Bound::Node& node = survey_.bound.nodes[from.first];
    const bool refines = way.plan && (again || dice_.chance(0.4));
    const int boldness = dice_.few(std::min(sweep_, rules_.isTimid && !way.isKnown ? 2 : 24));
    Plan plan = refines ? *way.plan : planner_.plan(node, way.hop, boldness);
    if (refines && !again) {
        plan = planner_.varied(plan);
        plan.waitTicks = dice_.chance(0.5) ? dice_.upTo(plan.waitTicks) : plan.waitTicks;
    }
    const Entry& entry = entryFor(camps_[from], plan);
    if (!refines) {
        planner_.beginAt(plan, node, entry.spot.state.player, boldness);
    }
    trip_.beginAt(entry.spot);
    tripCost_ = entry.cost;
    tripStage_ = from.second;
    tripAim_ = way.hop.to;
    tripPaid_ = false;

    Pilot pilot(survey_.world.physics(), plan);
    for (std::optional<Keys> keys; (keys = pilot.next(trip_.state().player)) && advance(*keys);) {
        if (tripStage_ > from.second) {
            pilot.insistOnLanding();
        }
    }
    if (tripPaid_) {
        way.plan = plan;
    }
}

const Racer::Entry& Racer::entryFor(const Camp& camp, const Plan& plan) {
    const Physics& physics = survey_.world.physics();
    const double stride = std::max(distanceAt(physics, physics.speed), 0.1);
    // Chance has a say, as a state that comes later may have more speed, or suit the clock better.
    const double luck = dice_.chance(0.5) ? 0 : dice_.few(physics.tickRate * (1 + survey_.census.longestPeriod));
    const Entry* best = nullptr;
    double least = 0;
    for (const auto& [likeness, entry] : camp.byLikeness) {
        const double walk = std::abs(plan.takeOffX.value_or(plan.aim.x) - entry.spot.state.player.position.x) / stride;
        const double cost = static_cast<double>(entry.cost) + walk + luck * dice_.share();
        if (best == nullptr || cost < least) {
            best = &entry;
            least = cost;
        }
    }
    survey_.meter.spend(std::ssize(camp.byLikeness) / 8);
    return *best;
}

bool Racer::advance(Keys keys) {
    const RunState& state = trip_.state();
    tripCost_ += 1 + (keys == state.player.held ? 0 : rules_.changeCost);
    trip_.advance(keys);
    if (state.status == RunStatus::Dead || tripCost_ >= bestCost_) {
        return false;
    }
    if (known_.isAtDestination(state)) {
        best_ = trip_.spot().route;
        bestCost_ = tripCost_;
        tripPaid_ = true;
        return false;
    }
    while (tripStage_ < rules_.errands.size() && state.progress->has(rules_.errands[tripStage_].id)) {
        stageCosts_.resize(std::max(stageCosts_.size(), ++tripStage_ + 1), tripCost_);
        stageCosts_[tripStage_] = std::min(stageCosts_[tripStage_], tripCost_);
    }
    for (const NodeIndex node : trip_.pauses()) {
        keep(node);
    }
    return survey_.meter.spend() && state.status == RunStatus::Playing;
}

void Racer::keep(NodeIndex node) {
    const std::int64_t leeway = survey_.world.physics().tickRate;
    const bool isBehind = tripStage_ + 1 < stageCosts_.size() && tripCost_ > stageCosts_[tripStage_ + 1] + leeway;
    constexpr std::size_t bytesAnEntry = 512;
    if (isBehind || entries_ * bytesAnEntry > survey_.meter.memoryBytes() / 2) {
        return;
    }
    const Place place{node, tripStage_};
    const auto [found, isNewCamp] = camps_.try_emplace(place);
    Camp& camp = found->second;
    if (isNewCamp || tripCost_ < camp.cost) {
        camp.cost = tripCost_;
        waiting_.emplace(tripCost_, place);
    }
    const auto [entry, isNew] = camp.byLikeness.try_emplace(
        likenessOf(trip_.state(), survey_.world.physics(), survey_.census, planner_.hasInertia()));
    if (isNew || tripCost_ < entry->second.cost) {
        entry->second = {trip_.spot(), tripCost_};
        entries_ += isNew ? 1 : 0;
        const Bound::Node& aim = survey_.bound.nodes[tripAim_];
        const bool isAim =
            aim.launch.type == Launch::Type::Target ? trip_.state().progress->has(*aim.object) : node == tripAim_;
        tripPaid_ = tripPaid_ || isAim;
    }
}

} // namespace leapwright
