#include "core/check/problems/design.hpp"
#include "core/data/language.hpp"
#include "core/elements/kind.hpp"

namespace leapwright {
namespace {

void inspectStrays(Inspection& inspection) {
    const Level& level = inspection.world.level();
    std::vector<ObjectId> strays;
    Box around = level.bounds;
    level.objects.forEach([&](const Object& object) {
        if (!level.bounds.meets(object.box) && object.kind != "decoration" && !level.bounds.meets(reachOf(object))) {
            strays.push_back(object.id);
            around = around.united(object.box);
        }
    });
    if (strays.empty()) {
        return;
    }
    const Object& first = *level.objects.find(strays.front());
    const std::string message =
        strays.size() == 1 ? say("One object is outside the world: {}", describe(first))
                           : say("{} objects are outside the world, among them {}", strays.size(), describe(first));
    inspection.problems.push_back({Severity::Warning, message, std::move(strays), first.box,
                                   QuickFix{say("Enlarge the world"), [around](Level& edited) {
                                                edited.bounds = edited.bounds.united(around);
                                            }}});
}

void inspectStranger(Inspection& inspection) {
    if (const auto id = inspection.census.stranger) {
        const Object& stranger = *inspection.world.level().objects.find(*id);
        inspection.problems.push_back(
            {Severity::Warning,
             say("The kind of {} is not known, so nothing can be proved out of reach", describe(stranger)),
             {*id},
             stranger.box});
    }
}

} // namespace

void inspectPlaces(Inspection& inspection) {
    inspectStrays(inspection);
    inspectStranger(inspection);
}

} // namespace leapwright
