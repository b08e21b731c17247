#pragma once

#include "core/level/level.hpp"

namespace leapwright {

/// A polygon's own box is only its anchor.
Box boxAroundShape(const Object& object);

/// A feel for a map that has none: the player fits through a gap of one cell and jumps a little over three. A marked
/// start that is several cells tall stands for a larger player.
Tuning tuningForMap(double cellSize, double startHeight, Vec2 mapSize);

/// A place to stand near the left edge, clear of solids and hazards; the middle of the bounds if there is none.
Vec2 pickStart(const Level& level);

/// `start`, or the nearest place above or beside it where the player is not inside a solid. Maps often mark the feet.
Vec2 clearOfSolids(const Level& level, Vec2 start);

} // namespace leapwright
