#pragma once

#include "core/check/check.hpp"

// What the checker can tell beyond yes and no. Each is slower than check(), and gives what it has when the budget ends.

namespace leapwright {

/// The target that a route leads to; none for the finish.
using Destination = std::optional<ObjectId>;

/// A route to the same destination that looks like a person's play: few key changes, jumps in the middle of their
/// windows.
Replay tidied(const World& world, const Replay& route, Destination destination, const Budget& budget = {});

struct JumpSlack {
    /// The tick of the press, counted from 1, and where the player is then.
    std::int64_t tick = 0;
    Vec2 place;
    /// The tick at which the player next stands.
    std::int64_t landingTick = 0;
    /// By how many ticks the press may be early or late, up to mostSlack each.
    int early = 0;
    int late = 0;

    /// 0 is frame-perfect.
    int slack() const { return early + late; }
};

inline constexpr int mostSlack = 15;

std::vector<JumpSlack> slackOf(const World& world, const Replay& route, Destination destination,
                               const Budget& budget = {});

/// The fastest finish that can be found, beginning from a known one.
Replay fastestFinish(const World& world, const Replay& known, const Budget& budget = {});

/// Warnings for the places that one can get into and then neither finish nor die.
std::vector<Problem> findTraps(const World& world, const Budget& budget = {});

struct SafeBand {
    double from = 0;
    double to = 0;
    Verdict verdict = Verdict::Unknown;
};

/// The verdict on the finish while one tuning value goes from `least` to `most`, in rising bands whose ends are
/// within `precision` of each other. Both ends of a band were checked; between them it is sampled. The routes of
/// an `earlier` report are tried first.
std::vector<SafeBand> safeRange(const World& world, std::string_view valueName, double least, double most,
                                double precision = 1, const Budget& budget = {}, const Report* earlier = nullptr);

} // namespace leapwright
