#pragma once

#include "core/geometry/vec2.hpp"
#include "core/movement/tuning.hpp"

#include <optional>
#include <string_view>
#include <vector>

namespace leapwright {

/// How long the jump key is down: one tick, or all the way.
enum class Press : std::uint8_t { Tapped, Held };

/// One jump over flat ground.
struct JumpCurve {
    /// Where the player is at take-off, which is (0, 0), and after each tick. y grows downward.
    std::vector<Vec2> points;
    int ticksToApex = 0;
    /// False if the player was still in the air when the measuring stopped.
    bool landed = false;

    double height() const { return 0 - points[ticksToApex].y; }
    double length() const { return points.back().x; }
    int airTicks() const { return static_cast<int>(points.size()) - 1; }
};

/// What a tuning feels like in numbers, all from the ticked rules. Air jumps, wall jumps and dashes are not used.
struct Figures {
    int tickRate = 60;
    JumpCurve standingTapped;
    JumpCurve standingHeld;
    /// At top speed.
    JumpCurve runningTapped;
    JumpCurve runningHeld;
    double topSpeed = 0;
    /// Between two floors of one height, taking off as late as the rules allow.
    std::optional<double> widestGap;
    /// From top speed, with no key held.
    std::optional<double> stopDistance;
};

/// Takes a bounded time: a jump or a slide is followed for a minute of play at most.
Figures measure(const Tuning& tuning);

struct Figure {
    /// As JSON spells it.
    std::string_view name;
    std::string_view title;
    /// "px", "px/s" or "s".
    std::string_view unit;
    /// Nothing for what did not end within the minute.
    std::optional<double> value;
    std::string_view help;
};

/// The figures as the tuning panel and the command line show them.
std::vector<Figure> listed(const Figures& figures);

} // namespace leapwright
