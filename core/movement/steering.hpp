#pragma once

#include "core/movement/physics.hpp"
#include "core/movement/player.hpp"

namespace leapwright {

enum class Deed : std::uint8_t { None, Jump, AirJump, WallJump, Dash };

/// The first half of a tick: turns keys into a velocity, going by what the player touched in the tick before.
Deed steer(const Physics& physics, Player& player, Keys keys);

/// How far the player means to move in this tick.
Vec2 strideOf(const Physics& physics, const Player& player);

/// Sends the player flying, as a spring does: what is left of a jump or a dash ends, and air moves are given back.
void fling(Player& player, Vec2 velocity);

} // namespace leapwright
