#pragma once

#include "core/movement/physics.hpp"
#include "core/movement/player.hpp"

#include <functional>
#include <span>

// What solids do to the player, before it makes its own move.

namespace leapwright {

/// Lets moving surfaces carry and push the player, and ones that have just closed nudge it out. False if it is crushed.
bool shove(const Physics& physics, Player& player, std::span<const Surface> surfaces);

bool isBuried(Vec2 position, Vec2 halfSize, std::span<const Surface> surfaces);

/// Gives the surfaces that meet a box; they last until the next call.
using SurfaceQuery = std::function<std::span<const Surface>(const Box&)>;

/// The nearest place straight up, left, right or down that is in no fixed solid, in that order on a tie.
Vec2 freePlaceNear(Vec2 position, Vec2 halfSize, const SurfaceQuery& surfacesIn);

} // namespace leapwright
