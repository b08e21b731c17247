#pragma once

#include "core/movement/player.hpp"

namespace leapwright {

/// The hero as one frame shows it.
struct HeroPose {
    /// Its position lies between two ticks.
    Player player;
    /// Above 1 it is drawn tall and thin, below 1 short and wide.
    double stretch = 1;
    bool cheering = false;
};

} // namespace leapwright
