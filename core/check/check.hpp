#pragma once

#include "core/check/budget.hpp"
#include "core/check/problem.hpp"
#include "core/check/route.hpp"

namespace leapwright {

enum class Verdict : std::uint8_t { Unknown, Reachable, Unreachable };

struct Answer {
    Verdict verdict = Verdict::Unknown;
    /// If reachable: keys that were run through the real rules and got there with no death.
    Route route;
    /// If unreachable: why, for a designer.
    std::string reason;
};

/// A coin or a key.
struct Target {
    ObjectId id = 0;
    std::string kind;
    Vec2 place;
    Answer answer;
};

struct Report {
    Answer finish;
    /// By id.
    std::vector<Target> targets;
    /// Faults of design, then one error for each thing that is out of reach. Traps come from findTraps.
    std::vector<Problem> problems;
    /// Boxes, which do not overlap, around everywhere that the player's centre may get to. Only if asked for.
    std::vector<Box> reach;
    /// From the call to the last verdict.
    double milliseconds = 0;
    /// What that took of a budget in steps.
    std::int64_t steps = 0;
};

struct CheckOptions {
    Budget budget;
    /// Leaves the targets unknown, unless the finish needs them.
    bool finishOnly = false;
    bool wantReach = false;
    /// A report on a similar level, whose routes are tried first.
    const Report* earlier = nullptr;
    /// Called on the checking thread with the verdicts so far, before each slower stage begins.
    std::function<void(const Report&)> onProgress;
};

Report check(const World& world, const CheckOptions& options = {});

} // namespace leapwright
