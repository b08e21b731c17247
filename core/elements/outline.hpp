#pragma once

#include "core/elements/piece.hpp"

#include <span>
#include <vector>

// Shapes that are not upright boxes, as the boxes and slopes that movement knows.

namespace leapwright {

/// Solid ground within the corners.
void fillOutline(ObjectId id, std::span<const Vec2> corners, std::vector<Piece>& pieces);
/// Thin solid ground along the line from each corner to the next.
void fillChain(ObjectId id, std::span<const Vec2> corners, std::vector<Piece>& pieces);

} // namespace leapwright
