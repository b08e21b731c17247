#include "core/check/problems/design.hpp"
#include "core/data/language.hpp"
#include "core/elements/properties.hpp"
#include "core/play/surroundings.hpp"

namespace leapwright {
namespace {

QuickFix linkFix(std::string title, ObjectId id, const char* property, ObjectId to) {
    return {std::move(title), [=](Level& level) {
                if (const Object* found = level.objects.find(id);
                    found != nullptr && level.objects.find(to) != nullptr) {
                    Object object = *found;
                    object.fields.set(property, to);
                    level.objects.put(std::move(object));
                }
            }};
}

const Object* linkedFrom(const Level& level, const Object& object, std::string_view property) {
    const auto id = linkOf(object, property);
    return id ? level.objects.find(*id) : nullptr;
}

void inspectDoor(Inspection& inspection, const Object& door, std::span<const Target* const> keys) {
    if (linkedFrom(inspection.world.level(), door, "key") != nullptr) {
        return;
    }
    Problem problem{Severity::Error, say("There is no key for {}", describe(door)), {door.id}, door.box};
    const auto nearest =
        std::ranges::min_element(keys, {}, [&](const Target* key) { return length(key->place - door.box.centre()); });
    if (nearest != keys.end()) {
        problem.fix = linkFix(say("Link it to the nearest key"), door.id, "key", (*nearest)->id);
    }
    inspection.problems.push_back(std::move(problem));
}

void inspectPortal(Inspection& inspection, const Object& portal) {
    const World& world = inspection.world;
    const Object* partner = linkedFrom(world.level(), portal, "partner");
    if (partner == nullptr || partner == &portal) {
        inspection.problems.push_back(
            {Severity::Error, say("There is no partner for {}", describe(portal)), {portal.id}, portal.box});
        return;
    }
    if (linkOf(*partner, "partner") != portal.id) {
        inspection.problems.push_back({Severity::Warning,
                                       say("The partner of {} does not lead back to it", describe(portal)),
                                       {portal.id, partner->id},
                                       partner->box,
                                       linkFix(say("Make it lead back"), partner->id, "partner", portal.id)});
    }
    const Vec2 exit = standingIn(uprightBoxOf(*partner), world.physics().halfSize);
    if (const Vec2 free = freePlaceIn(world, exit); free != exit) {
        inspection.problems.push_back({Severity::Error,
                                       say("The exit of {} is inside a solid", describe(portal)),
                                       {partner->id, portal.id},
                                       partner->box,
                                       moveFix(say("Move it out"), partner->id, free - exit)});
    }
}

} // namespace

void inspectLinks(Inspection& inspection) {
    std::vector<const Target*> keys;
    for (const Target& target : inspection.census.targets) {
        if (target.kind == "key") {
            keys.push_back(&target);
        }
    }
    inspection.world.level().objects.forEach([&](const Object& object) {
        using namespace std::string_view_literals;
        if (object.kind == "door"sv) {
            inspectDoor(inspection, object, keys);
        } else if (object.kind == "portal"sv) {
            inspectPortal(inspection, object);
        }
    });
}

} // namespace leapwright
