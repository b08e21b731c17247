#include "core/check/problems/design.hpp"
#include "core/data/language.hpp"
#include "core/elements/kind.hpp"
#include "core/movement/shoving.hpp"
#include "core/play/surroundings.hpp"

namespace leapwright {
namespace {

/// On the first floor below `from`, or there if there is none.
Vec2 restingPlace(const World& world, Vec2 from) {
    RunState state = beginRun(world, from);
    for (int tick = 0; tick < 20 * world.tuning().tickRate && state.status == RunStatus::Playing; ++tick) {
        step(world, state, {});
        if (state.player.grounded) {
            return state.player.position;
        }
    }
    return from;
}

QuickFix addFix(std::string title, const char* kind, const Box& box) {
    return {std::move(title), [kind, box](Level& level) {
                const auto layer = std::ranges::find(level.layers, LayerType::Objects, &Layer::type);
                level.add({.kind = kind, .box = box, .layer = layer != level.layers.end() ? layer->id : 0});
            }};
}

void inspectFirstTick(Inspection& inspection, const Object& start) {
    RunState state = beginRun(inspection.world);
    Events events;
    step(inspection.world, state, {}, &events);
    if (state.status != RunStatus::Dead) {
        return;
    }
    const Event& death = events.back();
    const Object* killer = death.kind.empty() ? nullptr : inspection.world.level().objects.find(death.id);
    Problem problem{Severity::Error, say("The player dies at the start"), {start.id}, start.box};
    if (killer != nullptr) {
        const bool watches = appearanceOf(*killer, {}).sight.has_value();
        problem.message = watches ? say("The start is in view of {}", describe(*killer))
                                  : say("The start is on {}", describe(*killer));
        problem.ids.push_back(killer->id);
    }
    inspection.problems.push_back(std::move(problem));
}

} // namespace

void inspectStart(Inspection& inspection) {
    const World& world = inspection.world;
    const std::vector<ObjectId> starts = world.startIds();
    if (starts.empty()) {
        const Box place = Box::around(restingPlace(world, beginRun(world).player.position), {});
        inspection.problems.push_back(
            {Severity::Error, say("The level has no start"), {}, place, addFix(say("Add a start"), "start", place)});
        return;
    }
    const Object& start = *world.level().objects.find(starts.front());
    if (starts.size() > 1) {
        const std::vector others(starts.begin() + 1, starts.end());
        inspection.problems.push_back(
            {Severity::Warning, say("The level has {} starts; only {} is used", starts.size(), describe(start)), others,
             world.level().objects.find(others.front())->box,
             QuickFix{say("Delete the others"), [others](Level& level) { level.objects.erase(others); }}});
    }
    // A start that only a tall player's feet sink under is lifted unnoticed, so only a buried centre is reported.
    const Vec2 centre = start.box.centre();
    Surroundings around(world);
    around.gather({}, start.box);
    if (isBuried(centre, {}, around.surfaces())) {
        inspection.problems.push_back({Severity::Warning,
                                       say("The start is buried in a solid; the player is pushed out of it"),
                                       {start.id},
                                       start.box,
                                       moveFix(say("Move it out"), start.id, freePlaceIn(world, centre) - centre)});
    }
    inspectFirstTick(inspection, start);
}

void inspectGoals(Inspection& inspection) {
    if (!inspection.census.goals.empty()) {
        return;
    }
    const World& world = inspection.world;
    const Vec2 size = findKind("goal")->size;
    const Box& bounds = world.level().bounds;
    const Vec2 standing = restingPlace(world, {bounds.right() - size.x, bounds.top() + size.y});
    const Box place{standing.x - size.x / 2, standing.y + world.physics().halfSize.y - size.y, size.x, size.y};
    inspection.problems.push_back(
        {Severity::Error, say("The level has no goal"), {}, place, addFix(say("Add a goal"), "goal", place)});
}

} // namespace leapwright
