#pragma once

#include "core/geometry/box.hpp"

#include <optional>

namespace leapwright {

/// What a watcher sees, before solids cut it off.
struct Sight {
    Vec2 eye;
    /// In degrees, 0 being right and 90 down.
    double angle = 0;
    double halfAngle = 0;
    double range = 0;
};

/// Where an object is at one moment and in what state: all that its look needs to know of its rule.
struct Appearance {
    Box box;
    /// False for a taken coin or key, an open door, a crumbled block or a timed block that is off.
    bool present = true;
    /// A portal whose key has not been taken.
    bool locked = false;
    /// Seconds since the player set it off (a crumbling block, a checkpoint), if it has.
    std::optional<double> sinceUsed;
    /// -1 for left and 1 for right.
    int facing = 1;
    std::optional<Sight> sight;
};

} // namespace leapwright
