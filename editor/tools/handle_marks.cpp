#include "editor/tools/handle_marks.hpp"

#include "core/edit/links.hpp"
#include "core/edit/resizing.hpp"
#include "core/elements/kind.hpp"
#include "editor/document/qt_text.hpp"
#include "editor/tools/marks.hpp"

namespace leapwright {
namespace {

/// Under lines, so that they show on a light sky.
constexpr QColor rimColour{20, 26, 36, 100};

QString valueText(const Object& object, std::string_view name) {
    const std::string& unit = findKind(object.kind)->findProperty(name)->unit;
    return marks::figure(valueOf(object, name).number()) + (unit == "°" ? "" : " ") + toQt(unit);
}

QString labelOf(const Level& level, const Object& object, const Handle& handle) {
    switch (handle.type) {
    case Handle::Type::Waypoint:
    case Handle::Type::NewWaypoint:
        return {};
    case Handle::Type::Aim:
        return valueText(object, "angle");
    case Handle::Type::Cone:
        return "±" + valueText(object, "half_angle") + "  " + valueText(object, "range");
    case Handle::Type::Thrust:
        return valueText(object, "angle") + "  " + valueText(object, "speed");
    case Handle::Type::Link: {
        const Property& property = *findLink(level, object.id, handle.property)->property;
        return toQt(property.title.empty() ? property.name : property.title);
    }
    default:
        return valueText(object, handle.property);
    }
}

void drawSweptArc(OverlayPainter& painter, const Object& object, Vec2 centre, double radius) {
    constexpr int steps = 48;
    const double angle = valueOf(object, "angle").number();
    const double sweep = valueOf(object, "sweep").number();
    std::vector<Vec2> arc;
    for (int step = 0; step <= steps; ++step) {
        arc.push_back(centre + directionOf(angle + sweep * step / steps) * radius);
    }
    painter.polyline(arc, {rimColour, 4});
    painter.polyline(arc, {marks::selected, 2});
}

void drawKnob(OverlayPainter& painter, Vec2 place, const QColor& colour) {
    painter.fillCircle(place, 6.5 * painter.pixel(), marks::ink);
    painter.fillCircle(place, 5 * painter.pixel(), colour);
}

void drawPlusKnob(OverlayPainter& painter, Vec2 place) {
    const double arm = 3 * painter.pixel();
    painter.fillCircle(place, 6 * painter.pixel(), marks::ink);
    painter.line(place - Vec2{arm, 0}, place + Vec2{arm, 0}, {Qt::white, 1.5});
    painter.line(place - Vec2{0, arm}, place + Vec2{0, arm}, {Qt::white, 1.5});
}

} // namespace

void drawResizeGrips(OverlayPainter& painter, const Box& box) {
    const double pixel = painter.pixel();
    const bool wide = box.width > 36 * pixel;
    const bool tall = box.height > 36 * pixel;
    for (const double y : {-1, 0, 1}) {
        for (const double x : {-1, 0, 1}) {
            if ((x != 0 || y != 0) && (x != 0 || wide) && (y != 0 || tall)) {
                const Box grip = Box::around(placeOf(box, {x, y}), Vec2{3, 3} * pixel);
                painter.fillRoundedBox(grip.grown(1.25 * pixel), 2.5, marks::ink);
                painter.fillRoundedBox(grip, 1.5, Qt::white);
            }
        }
    }
}

void drawHandles(OverlayPainter& painter, const Level& level, const Object& object, Vec2 shift) {
    const std::vector<Handle> handles = handlesOf(level, object, painter.pixel());
    const auto colourOf = [](const Handle& handle) {
        return handle.type == Handle::Type::Link ? marks::link : marks::selected;
    };
    for (const Handle& handle : handles) {
        if (handle.root != handle.place) {
            painter.line(handle.root + shift, handle.place + shift, {rimColour, 2.5});
            painter.line(handle.root + shift, handle.place + shift, {colourOf(handle), 1.5, 4});
        }
        if (handle.type == Handle::Type::Sweep) {
            drawSweptArc(painter, object, handle.root + shift, length(handle.place - handle.root));
        }
    }
    for (const Handle& handle : handles) {
        if (handle.type == Handle::Type::NewWaypoint) {
            drawPlusKnob(painter, handle.place + shift);
        } else {
            drawKnob(painter, handle.place + shift, colourOf(handle));
        }
        if (const QString label = labelOf(level, object, handle); !label.isEmpty()) {
            painter.label(handle.place + shift, label, {.size = 11, .anchor = {0, 0.5}, .offset = {10, 0}});
        }
    }
}

} // namespace leapwright
