#pragma once

#include <cstdint>

namespace leapwright {

enum class Sound : std::uint8_t {
    Jump,
    AirJump,
    WallJump,
    Dash,
    Land,
    Bump,
    Death,
    Spotted,
    Respawn,
    Finish,
    Coin,
    Key,
    Checkpoint,
    Portal,
    Spring,
    Boost,
    Crumble,
    Splash,
    MenuMove,
    MenuChoose,
};

} // namespace leapwright
