#pragma once

#include "core/feel/figures.hpp"
#include "core/feel/footprint.hpp"

namespace leapwright {

/// One jump through a real level.
struct Leap {
    enum class End : std::uint8_t { Landed, Died, Finished, InTheAir };

    RunState from;
    /// One for `from`, then one after each tick.
    std::vector<Footprint> trail;
    End end = End::InTheAir;
    bool bumpedHead = false;
};

/// How a jump from a platform's edge does against the next floor that way.
struct Crossing {
    enum class Result : std::uint8_t {
        /// `margin` is how much farther away the floor could be.
        Clears,
        /// `margin` is how much nearer it would have to be.
        Short,
        /// `margin` is how much lower it would have to be.
        TooHigh,
        /// Something else ends the jump first.
        Blocked,
    };

    /// The platform's edge and the near corner of that floor.
    Vec2 edge;
    Vec2 corner;
    Result result = Result::Blocked;
    double margin = 0;
    /// It clears only by jumping after the edge, in coyote time.
    bool late = false;

    double gap() const { return std::abs(corner.x - edge.x); }
};

struct JumpArc {
    /// -1 for left and 1 for right.
    int direction = 1;
    Leap held;
    /// Only where it differs from the held jump.
    std::optional<Leap> tapped;
    std::optional<Crossing> crossing;
};

/// The jumps off both edges of an object, after as long a run as it has room for, beginning at the given clock. Each
/// leaves from the last pixel, unless only a later or an earlier take-off makes it to the next floor. What throws
/// the player, as a spring does, gives the leaps from its middle; what cannot be stood on gives none.
std::vector<JumpArc> arcsFromEdges(const World& world, const Object& platform, std::int64_t clock = 0);

/// The jumps to both sides at top speed, as if the player's feet stood on the point, or on the floor just below it.
std::vector<JumpArc> arcsFromPoint(const World& world, Vec2 feet, std::int64_t clock = 0);

} // namespace leapwright
