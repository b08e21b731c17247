#include "core/feel/marks.hpp"

#include <boost/unordered/unordered_flat_map.hpp>

#include <cmath>

namespace leapwright {
namespace {

constexpr std::size_t fewMarks = 256;

double cellOfTier(std::size_t tier) {
    return std::ldexp(16.0, static_cast<int>(tier));
}

int urgencyOf(Verdict verdict) {
    return verdict == Verdict::Unreachable ? 2 : int{verdict == Verdict::Unknown};
}

std::vector<Mark> thinned(const std::vector<Mark>& marks, double cell) {
    boost::unordered_flat_map<std::pair<double, double>, Mark> worst;
    for (const Mark& mark : marks) {
        const std::pair key{std::floor(mark.extent.x / cell), std::floor(mark.extent.y / cell)};
        Mark& kept = worst.try_emplace(key, mark).first->second;
        kept = urgencyOf(mark.verdict) > urgencyOf(kept.verdict) ? mark : kept;
    }
    std::vector<Mark> few;
    for (const auto& [key, mark] : worst) {
        few.push_back(mark);
    }
    return few;
}

std::vector<Mark> goalMarks(const World& world, const Answer& finish) {
    std::vector<Mark> goals;
    const auto note = [&](const Object& object) {
        if (object.kind == "goal") {
            goals.push_back({object.id, object.box, finish.verdict});
        }
    };
    world.level().objects.forEach(note);
    world.forEachTileShape(note);
    // A route says nothing of the goals that it does not end at.
    if (finish.verdict == Verdict::Reachable && goals.size() > 1) {
        const Box end = boxOf(world, playBack(world, finish.route.replay()).player);
        std::erase_if(goals, [&](const Mark& goal) { return !goal.extent.meets(end); });
    }
    return goals;
}

} // namespace

Marks::Marks(const World& world, const Report& report) {
    std::vector<Mark> marks = goalMarks(world, report.finish);
    for (const Target& target : report.targets) {
        marks.push_back({target.id, {target.place.x, target.place.y}, target.answer.verdict});
        ++counts_[static_cast<std::size_t>(target.answer.verdict)];
    }
    tiers_.emplace_back().update({}, marks);
    while (marks.size() > fewMarks) {
        std::vector<Mark> few = thinned(marks, cellOfTier(tiers_.size()));
        tiers_.push_back(few.size() == marks.size() ? tiers_.back() : SpatialIndex<Mark>());
        if (few.size() < marks.size()) {
            tiers_.back().update({}, few);
        }
        marks = std::move(few);
    }

    std::vector<Patch> patches;
    for (const Box& box : report.reach) {
        patches.push_back({std::ssize(patches), box});
    }
    reach_.update({}, patches);
}

void Marks::forEach(const Box& area, double spacing, const std::function<void(const Mark&)>& visit) const {
    std::size_t tier = 0;
    while (tier + 1 < tiers_.size() && cellOfTier(tier) < spacing) {
        ++tier;
    }
    tiers_[tier].forEach(area, visit);
}

void Marks::forEachReached(const Box& area, const std::function<void(const Box&)>& visit) const {
    reach_.forEach(area, [&](const Patch& patch) { visit(patch.extent); });
}

} // namespace leapwright
