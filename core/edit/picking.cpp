#include "core/edit/picking.hpp"

#include "core/edit/objects.hpp"
#include "core/elements/kind.hpp"

#include <algorithm>
#include <bitset>
#include <map>
#include <tuple>

namespace leapwright {
namespace {

bool meetsAt(const Level& level, const Object& object, double clock, const Box& area) {
    return footprintOf(level, object).meets(area) || footprintAt(level, object, clock).meets(area);
}

/// Calls `visit(object, shift)` for each object of an editable layer that is shown in the area.
template <class Visit>
void forEachShownIn(const Level& level, const ObjectIndex& index, const Viewpoint& viewpoint, const Box& area,
                    Visit visit) {
    std::map<std::pair<double, double>, std::bitset<highestLayerId + 1>> layersByShift;
    for (const Layer& layer : level.layers) {
        if (isEditable(&layer)) {
            const Vec2 shift = viewpoint.shiftOf(layer);
            layersByShift[{shift.x, shift.y}].set(layer.id);
        }
    }
    for (const auto& group : layersByShift) {
        const Vec2 shift{group.first.first, group.first.second};
        const Box trueArea = area.moved(-shift);
        index.forEachNear(trueArea, [&](ObjectId id) {
            const Object* object = level.objects.find(id);
            if (object != nullptr && group.second[object->layer] &&
                meetsAt(level, *object, viewpoint.clock, trueArea)) {
                visit(*object, shift);
            }
        });
    }
}

/// True too of an object with no outline.
bool outlineHolds(const Object& object, Vec2 place) {
    const std::vector<Vec2> corners = cornersOf(object);
    const Vec2 point = place - object.box.corner();
    bool inside = corners.size() < 3;
    for (std::size_t i = 0; corners.size() >= 3 && i < corners.size(); ++i) {
        const Vec2 a = corners[i];
        const Vec2 b = corners[(i + 1) % corners.size()];
        if ((a.y > point.y) != (b.y > point.y) && point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x)) {
            inside = !inside;
        }
    }
    return inside;
}

} // namespace

Box footprintAt(const Level& level, const Object& object, double clock) {
    const Appearance appearance = appearanceOf(object, {clock, level.tuning.tickRate});
    return footprintOf(level, object).moved(appearance.box.centre() - object.box.centre());
}

std::vector<ObjectId> objectsAt(const Level& level, const ObjectIndex& index, const Viewpoint& viewpoint, Vec2 place,
                                double slack) {
    std::vector<std::tuple<bool, const Layer*, double, ObjectId>> hits;
    const Box spot = Box::around(place, {});
    forEachShownIn(level, index, viewpoint, spot.grown(slack), [&](const Object& object, Vec2 shift) {
        const bool exact =
            meetsAt(level, object, viewpoint.clock, spot.moved(-shift)) && outlineHolds(object, place - shift);
        hits.emplace_back(exact, level.findLayer(object.layer), object.order, object.id);
    });
    std::ranges::sort(hits, std::greater{});
    std::vector<ObjectId> ids;
    for (const auto& hit : hits) {
        ids.push_back(std::get<ObjectId>(hit));
    }
    return ids;
}

std::vector<ObjectId> objectsIn(const Level& level, const ObjectIndex& index, const Viewpoint& viewpoint,
                                const Box& area) {
    std::vector<ObjectId> ids;
    forEachShownIn(level, index, viewpoint, area, [&](const Object& object, Vec2) { ids.push_back(object.id); });
    std::ranges::sort(ids);
    return ids;
}

} // namespace leapwright
