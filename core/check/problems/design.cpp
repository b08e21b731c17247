#include "core/check/problems/design.hpp"

namespace leapwright {

std::vector<Problem> designProblems(const World& world, const Census& census, const Meter& meter) {
    Inspection inspection{world, census, meter};
    for (const auto inspect : {inspectStart, inspectGoals, inspectLinks, inspectPlaces}) {
        if (!meter.isCancelled()) {
            inspect(inspection);
        }
    }
    return std::move(inspection.problems);
}

QuickFix moveFix(std::string title, ObjectId id, Vec2 by) {
    return {std::move(title), [id, by](Level& level) {
                if (const Object* found = level.objects.find(id)) {
                    Object object = *found;
                    object.box = object.box.moved(by);
                    level.objects.put(std::move(object));
                }
            }};
}

} // namespace leapwright
