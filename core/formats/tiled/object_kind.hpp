#pragma once

#include "core/level/level.hpp"

namespace leapwright {

/// Whether the level was made here, so that in its map an object's type is its kind. In a map from elsewhere a
/// "platform" may be one-way and a "door" the goal.
bool isMadeHere(const Level& level);
/// Whether it has tiles with pictures of their own, over which the built-in art would be out of place.
bool hasOwnArt(const Level& level);

/// The kind of an object that has no role.
std::string plainKindOf(const Object& object, const Record& keys, std::string_view type, Vec2 size);
/// The designer's kind that an import makes up for objects with no role.
UserKind madeUpKind(const std::string& name, Vec2 size);
bool isMadeUp(const UserKind& kind);

/// Whether such an object, in a map with its own art, is a shape to outline and not a thing to draw.
bool isMereShape(const Object& object);

/// The row for one of the "properties" of an object of a designer's kind; null if there is none.
const Property* findUserProperty(const UserKind* kind, std::string_view name);

} // namespace leapwright
