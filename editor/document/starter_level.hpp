#pragma once

#include "core/level/level.hpp"

namespace leapwright {

/// A new level: ground, a start and a goal, so that it can be played at once.
Level starterLevel();

} // namespace leapwright
