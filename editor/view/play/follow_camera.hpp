#pragma once

#include "core/level/level.hpp"
#include "core/movement/player.hpp"

namespace leapwright {

/// Keeps the player in view, calmly: it ignores small moves, looks ahead, and stays within the level.
class FollowCamera {
public:
    void jumpTo(const Player& player);
    /// After the player was put somewhere else at once: glides there from where the view is.
    void glideTo(const Player& player);
    /// Returns the centre for a view of `size`, `seconds` after the last call.
    Vec2 follow(const Player& player, const Level& level, Vec2 size, double seconds);

private:
    Vec2 focus_;
    /// From -1 to 1, of the tuning's look-ahead.
    double lead_ = 0;
    Vec2 lag_;
    Vec2 centre_;
    bool beginsGlide_ = false;
};

} // namespace leapwright
