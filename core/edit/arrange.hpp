#pragma once

#include "core/edit/objects.hpp"
#include "core/edit/tile_pattern.hpp"

namespace leapwright {

/// Lines up the objects' footprints: `share` is 0 for their left or top edges, 0.5 for their middles and 1 for the far
/// edges. One object alone is lined up with the world.
void alignObjects(Level& level, IdSpan ids, Axis axis, double share);
/// Makes the gaps between them equal; the first and the last stay.
void distributeObjects(Level& level, IdSpan ids, Axis axis);
/// Mirrors the objects about their common middle, with their paths, slopes, belts, aims and art.
void flipObjects(Level& level, IdSpan ids, Axis axis);

/// `Forward` and `Backward` pass the next object of the same layer that they touch.
enum class Reorder : std::uint8_t { ToFront, Forward, Backward, ToBack };
void reorderObjects(Level& level, IdSpan ids, Reorder how);

/// Makes the world the smallest box of whole cells that holds every object and tile.
void fitWorldToContents(Level& level);

} // namespace leapwright
