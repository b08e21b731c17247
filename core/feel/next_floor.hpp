#pragma once

#include "core/play/run.hpp"

namespace leapwright {

/// The near top corner of the nearest floor that begins beyond `edge`, to the left (-1) or the right (1), within
/// `reach` across and above it and as far below. A floor is whatever the rules let the player rest on at `clock`.
std::optional<Vec2> nextFloor(const World& world, std::int64_t clock, Vec2 edge, int direction, Vec2 reach);

} // namespace leapwright
