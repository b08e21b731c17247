#pragma once

#include "core/level/level.hpp"

namespace leapwright {

/// A point on the canvas by which one of an object's properties is dragged.
struct Handle {
    enum class Type : std::uint8_t {
        Waypoint,
        /// Dragging it makes a waypoint.
        NewWaypoint,
        /// The angle and the range of sight.
        Aim,
        Sweep,
        /// The range and the width of sight.
        Cone,
        /// The angle and the speed of a boost.
        Thrust,
        /// About as high as a spring throws.
        Throw,
        Belt,
        Link,
    };

    Type type = Type::Waypoint;
    Vec2 place;
    /// Where the line that leads to it begins.
    Vec2 root;
    std::string property;
    /// Of the waypoint in its list.
    int index = 0;

    bool shapesPath() const { return type == Type::Waypoint || type == Type::NewWaypoint; }
};

/// They follow from the kind's properties. `pixel` is the length of one pixel of the screen, for those that stand off
/// by a fixed distance.
std::vector<Handle> handlesOf(const Level& level, const Object& object, double pixel);

/// The object with the handle brought to `place`, its values kept in range. `rounded` gives angles in steps of 15°
/// and speeds in tens. A link is not changed here: see linkObjects.
Object withHandleAt(const Level& level, Object object, const Handle& handle, Vec2 place, bool rounded);
/// Nothing if the path cannot spare it.
std::optional<Object> withoutWaypoint(Object object, const Handle& handle);

} // namespace leapwright
