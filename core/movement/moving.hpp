#pragma once

#include "core/movement/physics.hpp"
#include "core/movement/player.hpp"

#include <span>

namespace leapwright {

struct Contacts {
    bool landed = false;
    bool bumped = false;
};

/// The second half of a tick: moves by `stride`, sideways first, and notes what the player then touches.
Contacts move(const Physics& physics, Player& player, Vec2 stride, std::span<const Surface> surfaces);

} // namespace leapwright
