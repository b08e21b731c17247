#pragma once

#include "core/play/world.hpp"

namespace leapwright {

/// How far along the line from `from` to `to` the first solid is met, from 0 to 1; 1 if none is.
double clearShare(const World& world, const Moment& moment, Vec2 from, Vec2 to);

bool sees(const World& world, const Moment& moment, const Sight& sight, Vec2 point);

/// The lit area as a fan: the eye, then the rim from one edge of the cone to the other, cut off by solids.
std::vector<Vec2> outlineOf(const World& world, const Moment& moment, const Sight& sight);

} // namespace leapwright
