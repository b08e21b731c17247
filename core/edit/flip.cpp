#include "core/edit/arrange.hpp"
#include "core/edit/tilesets.hpp"
#include "core/elements/kind.hpp"

#include <cmath>

namespace leapwright {
namespace {

Vec2 mirrored(Vec2 offset, Axis axis) {
    return axis == Axis::Horizontal ? Vec2{0 - offset.x, offset.y} : Vec2{offset.x, 0 - offset.y};
}

/// Properties are known by their type and name, so that a new kind with a path or an angle needs nothing here.
Value mirrored(const Property& property, const Value& value, Axis axis) {
    const bool sideways = axis == Axis::Horizontal;
    if (property.type == PropertyType::Path) {
        std::vector<Vec2> points = pointsOf(value);
        for (Vec2& point : points) {
            point = mirrored(point, axis);
        }
        return pathOf(points);
    }
    if (property.name == "angle") {
        return std::remainder((sideways ? 180 : 0) - value.number(), 360) + 0.0;
    }
    const bool isSidewaysSpeed = property.name == "speed" && property.least < 0;
    if (property.name == "sweep" || (sideways && isSidewaysSpeed)) {
        return 0 - value.number();
    }
    if (sideways && property.type == PropertyType::Choice && (value.text() == "left" || value.text() == "right")) {
        return value.text() == "left" ? "right" : "left";
    }
    return value;
}

void mirrorFields(Object& object, Axis axis) {
    if (const Kind* kind = findKind(object.kind)) {
        for (const Property& property : kind->properties) {
            const Value& value = valueOf(object, property.name);
            if (Value image = mirrored(property, value, axis); image != value) {
                object.fields.set(property.name, std::move(image));
            }
        }
    }
    if (const Tile tile = tileOf(object); !tile.empty()) {
        object.fields.set("tile", flipped(tile, axis).bits);
    }
    if (const double rotation = object.fields["rotation"].number(); rotation != 0) {
        object.fields.set("rotation", -rotation);
    }
}

} // namespace

void flipObjects(Level& level, IdSpan ids, Axis axis) {
    const Vec2 middle = boundsOf(level, ids).value_or(Box{}).centre();
    changeObjects(level, ids, [&](Object& object) {
        const Vec2 offset = object.box.centre() - middle;
        object.box = withinLimits(object.box.moved(mirrored(offset, axis) - offset));
        mirrorFields(object, axis);
    });
}

} // namespace leapwright
