#include "core/edit/handles.hpp"

#include "core/edit/links.hpp"
#include "core/edit/objects.hpp"
#include "core/edit/snapping.hpp"
#include "core/elements/kind.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace leapwright {
namespace {

using HandleType = Handle::Type;

/// An arrow is as long as the way gone in this many seconds.
constexpr double arrowTime = 0.25;
/// The share of its range at which the end of a sweep is held, so that it never hides the aim.
constexpr double sweepShare = 0.6;

double figureOf(const Object& object, std::string_view property) {
    return valueOf(object, property).number();
}

void setFigure(Object& object, std::string_view name, double value, double step) {
    const Property& property = *findKind(object.kind)->findProperty(name);
    object.fields.set(name, std::clamp(roundTo(value, step), property.least, property.most));
}

double degreesOf(Vec2 direction) {
    return std::atan2(direction.y, direction.x) * 180 / std::numbers::pi;
}

/// Where a watcher looks, in degrees: as it is aimed, or else the way that it faces when the level begins.
double facingOf(const Level& level, const Object& object) {
    if (findKind(object.kind)->findProperty("angle") != nullptr) {
        return figureOf(object, "angle");
    }
    return appearanceOf(object, {0, level.tuning.tickRate}).facing < 0 ? 180 : 0;
}

void addPathHandles(std::vector<Handle>& handles, const Object& object, const std::string& name, double pixel) {
    const std::vector<Vec2> points = pointsOf(valueOf(object, name));
    if (points.empty()) {
        return;
    }
    const bool isOutline = name == cornersProperty;
    const Vec2 origin = object.box.centre();
    Vec2 before = origin + (isOutline ? points.back() : Vec2{});
    Vec2 lastLeg;
    for (int i = 0; i < std::ssize(points); ++i) {
        const Vec2 place = origin + points[i];
        lastLeg = place - before;
        if (length(lastLeg) > 32 * pixel) {
            const Vec2 middle = lerp(before, place, 0.5);
            handles.push_back({HandleType::NewWaypoint, middle, middle, name, i});
        }
        handles.push_back({HandleType::Waypoint, place, place, name, i});
        before = place;
    }
    if (!isOutline) {
        const Vec2 onward = length(lastLeg) > 0 ? lastLeg / length(lastLeg) : Vec2{1, 0};
        handles.push_back(
            {HandleType::NewWaypoint, before + onward * (28 * pixel), before, name, static_cast<int>(points.size())});
    }
}

void addFigureHandles(std::vector<Handle>& handles, const Level& level, const Object& object, const Kind& kind) {
    const auto has = [&](std::string_view name) { return kind.findProperty(name) != nullptr; };
    const auto figure = [&](std::string_view name) { return figureOf(object, name); };
    const Vec2 centre = object.box.centre();
    const auto add = [&](HandleType type, Vec2 root, Vec2 arm, const char* property) {
        handles.push_back({type, root + arm, root, property});
    };

    if (has("range")) {
        const double facing = facingOf(level, object);
        // On the upper edge, or the one that a sweep leaves behind.
        const bool clockwise = has("sweep") ? figure("sweep") < 0 : facing != 0;
        const double edge = facing + (clockwise ? 1 : -1) * figure("half_angle");
        if (has("sweep")) {
            add(HandleType::Aim, centre, directionOf(facing) * figure("range"), "angle");
            add(HandleType::Sweep, centre, directionOf(facing + figure("sweep")) * (sweepShare * figure("range")),
                "sweep");
        }
        add(HandleType::Cone, centre, directionOf(edge) * figure("range"), "half_angle");
    } else if (has("angle") && has("speed")) {
        add(HandleType::Thrust, centre, directionOf(figure("angle")) * (figure("speed") * arrowTime), "speed");
    } else if (kind.name == "spring") {
        const double height = figure("speed") * figure("speed") / (2 * level.tuning.gravity);
        add(HandleType::Throw, {centre.x, object.box.top()}, {0, -height}, "speed");
    } else if (kind.name == "conveyor") {
        add(HandleType::Belt, {centre.x, object.box.top() - 12}, {figure("speed") * arrowTime, 0}, "speed");
    }
}

} // namespace

std::vector<Handle> handlesOf(const Level& level, const Object& object, double pixel) {
    std::vector<Handle> handles;
    if (const Kind* kind = findKind(object.kind)) {
        for (const Property& property : kind->properties) {
            if (property.type == PropertyType::Path) {
                addPathHandles(handles, object, property.name, pixel);
            }
        }
        addFigureHandles(handles, level, object, *kind);
    }
    const Box footprint = footprintOf(level, object);
    Vec2 root{footprint.centre().x, footprint.top()};
    for (const Link& link : linksOf(level, object)) {
        handles.push_back({HandleType::Link, root - Vec2{0, 22 * pixel}, root, link.property->name});
        root = handles.back().place;
    }
    return handles;
}

Object withHandleAt(const Level& level, Object object, const Handle& handle, Vec2 place, bool rounded) {
    const Vec2 arm = place - handle.root;
    const double angleStep = rounded ? 15 : 1;
    const double step = rounded ? 10 : 1;
    switch (handle.type) {
    case HandleType::Waypoint:
    case HandleType::NewWaypoint: {
        std::vector<Vec2> points = pointsOf(valueOf(object, handle.property));
        if (handle.type == HandleType::NewWaypoint) {
            points.emplace(points.begin() + handle.index);
        }
        points[handle.index] = withinLimits(Box::around(place - object.box.centre(), {})).corner();
        object.fields.set(handle.property, pathOf(points));
        break;
    }
    case HandleType::Aim:
        setFigure(object, "angle", degreesOf(arm), angleStep);
        setFigure(object, "range", length(arm), step);
        break;
    case HandleType::Sweep: {
        // The nearest turn that ends there, so that a drag can go past half a circle.
        const double sweep = figureOf(object, "sweep");
        setFigure(object, "sweep", sweep + std::remainder(degreesOf(arm) - figureOf(object, "angle") - sweep, 360),
                  angleStep);
        break;
    }
    case HandleType::Cone:
        setFigure(object, "half_angle", std::abs(std::remainder(degreesOf(arm) - facingOf(level, object), 360)),
                  rounded ? 5 : 1);
        setFigure(object, "range", length(arm), step);
        break;
    case HandleType::Thrust:
        setFigure(object, "angle", degreesOf(arm), angleStep);
        setFigure(object, "speed", length(arm) / arrowTime, step);
        break;
    case HandleType::Throw:
        setFigure(object, "speed", std::sqrt(2 * level.tuning.gravity * std::max(-arm.y, 0.0)), step);
        break;
    case HandleType::Belt:
        setFigure(object, "speed", arm.x / arrowTime, step);
        break;
    case HandleType::Link:
        break;
    }
    return object;
}

std::optional<Object> withoutWaypoint(Object object, const Handle& handle) {
    std::vector<Vec2> points = pointsOf(valueOf(object, handle.property));
    if (handle.type != HandleType::Waypoint || points.size() <= (handle.property == cornersProperty ? 3 : 1)) {
        return std::nullopt;
    }
    points.erase(points.begin() + handle.index);
    object.fields.set(handle.property, pathOf(points));
    return object;
}

} // namespace leapwright
