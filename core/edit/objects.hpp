#pragma once

#include "core/level/level.hpp"

#include <functional>
#include <optional>
#include <span>

namespace leapwright {

/// Edits take ids in rising order, as a selection has them, and pass over any that the level lacks.
using IdSpan = std::span<const ObjectId>;

/// Calls `visit` with each of the objects.
template <class Visit>
void forEachOf(const Level& level, IdSpan ids, Visit&& visit) {
    if (ids.size() > level.objects.size() / 16) {
        // One walk through them all beats so many searches.
        auto next = ids.begin();
        level.objects.forEach([&](const Object& object) {
            while (next != ids.end() && *next < object.id) {
                ++next;
            }
            if (next != ids.end() && *next == object.id) {
                visit(object);
            }
        });
        return;
    }
    for (const ObjectId id : ids) {
        if (const Object* object = level.objects.find(id)) {
            visit(*object);
        }
    }
}

/// Whether it has a place but no size.
bool isPoint(const Object& object);
/// The property that holds an outline, as that of a polygon.
inline constexpr std::string_view cornersProperty = "points";
/// Of its outline, from its own place; none if it has no outline.
std::vector<Vec2> cornersOf(const Object& object);
/// What the object covers where it stands: a box as it is turned, a point's art, a polygon's corners.
Box footprintOf(const Level& level, const Object& object);
/// What lines up with neighbours. For a point that is its centre alone, as its art would pull things off the grid;
/// for the start it is the player's box.
Box snappingBoxOf(const Level& level, const Object& object);
/// Around the footprints; nothing if there are no objects.
std::optional<Box> boundsOf(const Level& level, IdSpan ids);
/// Whether the layer's contents can be picked and changed on the canvas.
bool isEditable(const Layer* layer);
/// Every object on an editable layer.
std::vector<ObjectId> editableObjects(const Level& level);

/// The nearest box that a file may hold.
Box withinLimits(const Box& box);

/// Replaces the objects by changed copies, all at once.
void changeObjects(Level& level, IdSpan ids, const std::function<void(Object&)>& change);
void moveObjects(Level& level, IdSpan ids, Vec2 by);
/// Links to the removed objects become null.
void removeObjects(Level& level, IdSpan ids);

} // namespace leapwright
