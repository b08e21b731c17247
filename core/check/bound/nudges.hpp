#pragma once

#include "core/check/bound/impulse.hpp"
#include "core/check/bound/scenery.hpp"

// The small moves that play makes for the player. Each adds to a cloud the places that it could lead to.

namespace leapwright {

/// Before the sideways move: closing blocks, lifts, ramps, and corners in the way of a dash.
void addShoves(Cloud& cloud, const Physics& physics, const Scenery& scenery, const Stride& stride);
/// Before a rise: corners in the way of the head.
void addCornerSlips(Cloud& cloud, const Physics& physics, const Scenery& scenery, const Stride& stride);

/// Where the centre stands on the slope, for centres in `x`; empty if they are all beside it.
Patch footholdOn(const Surface& slope, Vec2 halfSize, Range x);

} // namespace leapwright
