#pragma once

#include "core/play/run.hpp"

namespace leapwright {

/// The end of a tick: lets each piece act on the player, whose own move began at `from`, and settles what follows.
/// The goal wins over a death, and a death over everything else.
void meet(const World& world, RunState& state, std::span<const Piece* const> actors, Vec2 from, Events* events);

} // namespace leapwright
