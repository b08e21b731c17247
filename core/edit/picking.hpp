#pragma once

#include "core/edit/object_index.hpp"
#include "core/elements/progress.hpp"

#include <functional>

namespace leapwright {

/// How the level is being shown, which decides what lies under the pointer.
struct Viewpoint {
    /// The clock in ticks, which says where moving things are.
    double clock = 0;
    /// How far from their true places a layer's parallax draws its contents.
    std::function<Vec2(const Layer&)> shiftOf = [](const Layer&) { return Vec2{}; };
};

/// The object's footprint where it has moved to at the clock.
Box footprintAt(const Level& level, const Object& object, double clock);

/// The objects of editable layers at a place, topmost first; then those that it misses by no more than `slack`.
/// One that moves is found both where it stands in the level and where it is shown.
std::vector<ObjectId> objectsAt(const Level& level, const ObjectIndex& index, const Viewpoint& viewpoint, Vec2 place,
                                double slack);
/// Those that meet the area, by id.
std::vector<ObjectId> objectsIn(const Level& level, const ObjectIndex& index, const Viewpoint& viewpoint,
                                const Box& area);

} // namespace leapwright
