#include "core/level/object.hpp"

#include <fmt/format.h>

namespace leapwright {

Box uprightBoxOf(const Object& object) {
    const double rotation = object.fields.empty() ? 0 : object.fields["rotation"].number();
    if (rotation == 0) {
        return object.box;
    }
    const Vec2 along = directionOf(std::fmod(rotation, 360));
    const Vec2 half = object.box.size() / 2;
    return Box::around(object.box.centre(), {half.x * std::abs(along.x) + half.y * std::abs(along.y),
                                             half.x * std::abs(along.y) + half.y * std::abs(along.x)});
}

std::string describe(const Object& object) {
    if (object.id > highestObjectId) {
        return fmt::format("{} tile at ({}, {})", object.kind, object.box.x, object.box.y);
    }
    const std::string& name = object.fields["name"].text();
    return name.empty() ? fmt::format("{} {}", object.kind, object.id)
                        : fmt::format("{} {} \"{}\"", object.kind, object.id, name);
}

} // namespace leapwright
