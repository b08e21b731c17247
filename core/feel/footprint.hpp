#pragma once

#include "core/play/run.hpp"

namespace leapwright {

/// Where one tick left the player, and the keys that were held through it.
struct Footprint {
    Vec2 position;
    Keys keys;
    /// False where the player arrived by a portal or a respawn, and at the beginning.
    bool joined = false;
};

inline Footprint footprintOf(const RunState& state, Keys keys) {
    return {state.player.position, keys, !state.teleported};
}

} // namespace leapwright
