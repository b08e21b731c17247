#pragma once

#include "core/formats/import/map_role.hpp"
#include "core/level/level.hpp"

namespace leapwright {

// Tiled places an object by an anchor and turns it about that; a level has a box that turns about its centre, or a
// point. What the change of shape would lose is kept: "@size" is the size in the map, for as long as the box has the
// size "@fitted", and "@shift" is how far the centre was moved.

bool isWithinLimits(const Box& box);
bool isRectangle(std::span<const Vec2> outline);

List tiledPointsOf(std::span<const Vec2> points);
/// The corners of a collision shape in its tile; none for a point.
std::vector<Vec2> outlineOf(const Record& keys);

/// The box of the object with these keys, before it is turned about its centre.
Box boxOfKeys(const Record& keys, const Level& level, Vec2 layerOffset);

/// The kind that an object of this size, with these keys, has in a role; empty if it has no rule.
std::string_view kindInRole(MapRole role, const Record& keys, Vec2 size);
bool isPointKind(const Level& level, const Object& object);

/// Gives an object that has its kind and the box of its keys the shape that the kind needs.
void fitToKind(Object& object, Record& kept, const Level& level);
/// Moves an object in the level but not in the map.
void shiftObject(Object& object, Record& kept, Vec2 by);

/// Sets the keys that place, size, turn and shape the object. They must already hold its gid and kept keys.
void setShapeKeys(Record& keys, const Object& object, const Level& level, Vec2 layerOffset);

} // namespace leapwright
