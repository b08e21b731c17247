#include "core/check/analysis.hpp"
#include "core/check/bound/prospects.hpp"
#include "core/check/search/explorer.hpp"
#include "core/check/study/survey.hpp"
#include "core/data/language.hpp"

#include <set>

namespace leapwright {
namespace {

/// The bound proves that there is no way out of a place, and this quest that there is a real way in.
class TrapHunt final : public Quest {
public:
    explicit TrapHunt(Survey& survey)
        : survey_(survey), prospects_(survey.bound, survey.census, survey.census.needsAllCoins, survey.meter) {
        const Bound& bound = survey.bound;
        // If there is no finish from the start, that is the news, and not that every floor is a trap.
        if (!prospects_.mayFinish(0, 0, {})) {
            return;
        }
        const std::vector<bool> mortal = bound.mortal();
        for (NodeIndex from = 0; from < bound.nodes.size() && !survey.meter.isOver(); ++from) {
            for (const Bound::Link& link : bound.nodes[from].links) {
                if (!mortal[link.to] && isRestingPlace(link.to) && !prospects_.mayFinish(from, link.to, {})) {
                    suspects_.insert(link.to);
                }
            }
        }
    }

    bool isDone() const override { return suspects_.empty(); }
    bool wants(const Bound::Node& target, const RunState& state) const override {
        const Object* object = survey_.world.level().objects.find(*target.object);
        return object != nullptr && object->kind == "key" && !state.progress->has(object->id);
    }
    bool allows(NodeIndex from, NodeIndex node, const Progress& progress) override {
        if (suspects_.contains(node) && !prospects_.mayFinish(from, node, progress)) {
            convict(node);
        }
        return true;
    }
    void took(ObjectId /*id*/, const std::function<Route()>& /*route*/) override {}
    void finished(const std::function<Route()>& /*route*/) override {}

    std::vector<Problem> problems() const {
        std::vector<Problem> problems;
        const Vec2 halfSize = survey_.world.physics().halfSize;
        for (const auto& [node, hasGoal] : traps_) {
            problems.push_back(
                {Severity::Warning,
                 hasGoal ? say("A trap: a player who comes here without every coin can neither go back nor die")
                         : say("A trap: a player who gets in here can neither finish nor die"),
                 {},
                 survey_.bound.nodes[node].area.box().grown(halfSize)});
        }
        return problems;
    }

private:
    bool isRestingPlace(NodeIndex node) const {
        using enum Launch::Type;
        const Launch::Type type = survey_.bound.nodes[node].launch.type;
        return type == Floor || type == Ride || type == Swim;
    }

    /// All that lies beyond the place is the same trap.
    void convict(NodeIndex node) {
        const std::vector<bool> beyond = survey_.bound.reachableFrom(node);
        survey_.meter.spend(std::ssize(beyond));
        std::erase_if(suspects_, [&](NodeIndex suspect) { return beyond[suspect]; });
        std::erase_if(traps_, [&](const auto& trap) { return beyond[trap.first]; });
        traps_[node] = std::ranges::any_of(survey_.bound.targets, [&](const auto& target) {
            return beyond[target.second] && survey_.bound.nodes[target.second].isGoal;
        });
    }

    Survey& survey_;
    Prospects prospects_;
    std::set<NodeIndex> suspects_;
    /// For each, whether there is a way on to a goal.
    std::map<NodeIndex, bool> traps_;
};

} // namespace

std::vector<Problem> findTraps(const World& world, const Budget& budget) {
    if (!world.start()) {
        return {};
    }
    Survey survey(world, budget, {.fine = true});
    if (!survey.bound.isComplete || survey.census.stranger) {
        return {};
    }
    TrapHunt hunt(survey);
    if (!hunt.isDone()) {
        Explorer(world, survey.census, survey.bound, hunt, survey.meter, 1)
            .explore(1'000'000 + 5'000 * std::ssize(survey.bound.nodes));
    }
    return hunt.problems();
}

} // namespace leapwright
