#include "core/check/verdicts.hpp"

#include "core/check/reasons.hpp"
#include "core/data/language.hpp"

namespace leapwright {
namespace {

std::string nameOf(const World& world, const Target& target) {
    const Object* object = world.level().objects.find(target.id);
    return describe(object != nullptr ? *object : Object{target.id, target.kind, Box::around(target.place, {})});
}

std::string capitalised(std::string text) {
    text.front() = static_cast<char>(text.front() - 'a' + 'A');
    return text;
}

} // namespace

Verdicts::Verdicts(const World& world, const Census& census, bool finishOnly)
    : world_(world), census_(census), finishOnly_(finishOnly),
      toursCoins_(census.needsAllCoins && world.coinCount() > 0), report_{.targets = census.targets},
      open_(census.targets.size()) {
    indexOf_.reserve(open_);
    for (std::size_t i = 0; i < open_; ++i) {
        indexOf_.emplace(report_.targets[i].id, i);
    }
}

void Verdicts::refute(Target& target, std::string reason) {
    target.answer = {Verdict::Unreachable, {}, std::move(reason)};
    --open_;
}

void Verdicts::ruleOut(const Bound& bound, const Meter& meter) {
    if (!bound.isComplete || census_.stranger) {
        return;
    }
    std::optional<Reasons> reasons;
    const auto why = [&](const Box& box, Vec2 reach) {
        if (!reasons) {
            reasons.emplace(world_, census_, bound);
        }
        return reasons->why(box, Patch::around(box, reach));
    };
    const Physics& physics = world_.physics();
    for (Target& target : report_.targets) {
        if (target.answer.verdict == Verdict::Unknown && !bound.targets.contains(target.id) && !meter.isCancelled()) {
            refute(target, why(Box::around(target.place, {}), {physics.coinRadius, physics.coinRadius}));
        }
    }
    const auto isInBound = [&](const Object& goal) { return bound.targets.contains(goal.id); };
    if (report_.finish.verdict == Verdict::Unknown && std::ranges::none_of(census_.goals, isInBound)) {
        report_.finish = {Verdict::Unreachable,
                          {},
                          say("the goal is out of reach: {}", why(census_.goals.front().box, physics.halfSize))};
    }
    // A goal that needs no coins may be out of reach, beside one that needs all.
    toursCoins_ = world_.coinCount() > 0 && std::ranges::none_of(census_.goals, [&](const Object& goal) {
                      return isInBound(goal) && !goal.fields["needs_all_coins"].flag();
                  });
    refuteFinishByCoins();
}

std::set<ObjectId> Verdicts::doubtedIn(const Bound& bound) const {
    std::set<ObjectId> doubted;
    for (const auto& [id, node] : bound.targets) {
        if (bound.nodes[node].isGoal ? report_.finish.verdict == Verdict::Unknown : isOpen(id)) {
            doubted.insert(id);
        }
    }
    return doubted;
}

void Verdicts::ruleOutByInertia(const Bound& bound, const std::set<ObjectId>& refuted) {
    const std::string reason = say("a jump on the way comes close, but cannot bend sharply enough");
    for (Target& target : report_.targets) {
        if (refuted.contains(target.id)) {
            refute(target, reason);
        }
    }
    const auto isLost = [&](const Object& goal) {
        return refuted.contains(goal.id) || !bound.targets.contains(goal.id);
    };
    if (report_.finish.verdict == Verdict::Unknown && std::ranges::all_of(census_.goals, isLost)) {
        report_.finish = {Verdict::Unreachable, {}, say("the goal is out of reach: {}", reason)};
    }
    refuteFinishByCoins();
}

void Verdicts::ruleOutTheRest() {
    if (census_.stranger) {
        return;
    }
    const std::string reason = say("every way of pressing the keys was tried, and each falls just short");
    for (Target& target : report_.targets) {
        if (target.answer.verdict == Verdict::Unknown) {
            refute(target, reason);
        }
    }
    refuteFinishByCoins();
    const bool anyNeedsCoins =
        std::ranges::any_of(census_.goals, [](const Object& goal) { return goal.fields["needs_all_coins"].flag(); });
    if (report_.finish.verdict == Verdict::Unknown && (!anyNeedsCoins || world_.coinCount() == 0)) {
        report_.finish = {Verdict::Unreachable, {}, reason};
    }
}

void Verdicts::refuteFinishByCoins() {
    const auto isLostCoin = [](const Target& target) {
        return target.kind == "coin" && target.answer.verdict == Verdict::Unreachable;
    };
    const auto lost = std::ranges::find_if(report_.targets, isLostCoin);
    if (needsTour() && lost != report_.targets.end()) {
        report_.finish = {
            Verdict::Unreachable, {}, say("the goal needs all coins, and {} is out of reach", nameOf(world_, *lost))};
    }
}

void Verdicts::ruleOutAll(const std::string& reason, bool targetsToo) {
    report_.finish = {Verdict::Unreachable, {}, reason};
    for (std::size_t i = 0; i < report_.targets.size() && targetsToo; ++i) {
        refute(report_.targets[i], reason);
    }
}

bool Verdicts::isDone() const {
    const bool finishIsOpen = report_.finish.verdict == Verdict::Unknown;
    return (open_ == 0 || (finishOnly_ && !needsTour())) && (!finishIsOpen || toursCoins_);
}

bool Verdicts::isOpen(ObjectId id) const {
    const auto index = indexOf_.find(id);
    return index != indexOf_.end() && report_.targets[index->second].answer.verdict == Verdict::Unknown &&
           (!finishOnly_ || needsTour());
}

bool Verdicts::wants(const Bound::Node& target, const RunState& state) const {
    if (target.isGoal) {
        return report_.finish.verdict == Verdict::Unknown && !toursCoins_;
    }
    const auto index = indexOf_.find(*target.object);
    if (index == indexOf_.end()) {
        return false;
    }
    const Target& wanted = report_.targets[index->second];
    return wanted.kind == "key" ? !state.progress->has(wanted.id) : isOpen(wanted.id);
}

void Verdicts::took(ObjectId id, const std::function<Route()>& route) {
    const auto index = indexOf_.find(id);
    if (index == indexOf_.end()) {
        return;
    }
    if (Answer& answer = report_.targets[index->second].answer; answer.verdict == Verdict::Unknown) {
        answer = {Verdict::Reachable, route()};
        --open_;
    }
}

void Verdicts::finished(const std::function<Route()>& route) {
    if (report_.finish.verdict == Verdict::Unknown) {
        report_.finish = {Verdict::Reachable, route()};
    }
}

Report Verdicts::report(std::vector<Problem> problems) const {
    Report report = report_;
    report.problems = std::move(problems);
    if (!world_.start()) {
        return report;
    }
    if (report.finish.verdict == Verdict::Unreachable && !census_.goals.empty()) {
        const Object& goal = census_.goals.front();
        report.problems.push_back(
            {Severity::Error, say("The level cannot be finished: {}", report.finish.reason), {goal.id}, goal.box});
    }
    for (const Target& target : report.targets) {
        if (target.answer.verdict == Verdict::Unreachable) {
            report.problems.push_back(
                {Severity::Error,
                 say("{} is out of reach: {}", capitalised(nameOf(world_, target)), target.answer.reason),
                 {target.id},
                 Box::around(target.place, {})});
        }
    }
    return report;
}

} // namespace leapwright
