#pragma once

#include "core/check/check.hpp"
#include "core/movement/presets.hpp"
#include "tests/support/levels.hpp"

#include <gmock/gmock.h>

#include <algorithm>

namespace leapwright::test {

inline constexpr std::int64_t ampleSteps = 3'000'000;

/// Expects each route of the report to get where it says, with no death.
inline void expectTrueRoutes(const World& world, const Report& report) {
    for (const Target& target : report.targets) {
        if (target.answer.verdict == Verdict::Reachable) {
            const RunState end = playBack(world, target.answer.route.replay());
            EXPECT_TRUE(end.progress->has(target.id) && end.deaths == 0) << "the route to " << target.id;
        }
    }
    if (report.finish.verdict == Verdict::Reachable) {
        const RunState end = playBack(world, report.finish.route.replay());
        EXPECT_TRUE(end.status == RunStatus::Finished && end.deaths == 0) << "the route to the finish";
    }
}

inline Report checked(const Level& level, std::int64_t steps = ampleSteps) {
    const World world(level);
    Report report = check(world, {.budget = {.steps = steps}});
    expectTrueRoutes(world, report);
    return report;
}

/// "+" for each target that is reachable, "-" for each that is not, and "?" for the rest.
inline std::string marksOf(const Report& report) {
    std::string marks;
    for (const Target& target : report.targets) {
        marks += "?+-"[static_cast<int>(target.answer.verdict)];
    }
    return marks;
}

inline Level trailAt(double speed, double jump) {
    Level level = trailLevel();
    level.tuning.speed = speed;
    level.tuning.jump = jump;
    return level;
}

} // namespace leapwright::test
