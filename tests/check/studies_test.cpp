#include "core/check/analysis.hpp"
#include "tests/check/checking.hpp"

namespace leapwright::test {
namespace {

Budget ample() {
    return {.steps = 10 * ampleSteps};
}

/// A jump of 50 px, and a pit with a safe floor between the start and the goal.
Level pitLevel(double depth) {
    Level level;
    level.bounds = {0, 0, 640, 480};
    level.tuning.jump = 333;
    put(level, "start", {48, 284});
    put(level, "platform", {0, 300, 300, 180});
    put(level, "platform", {300, 300 + depth, 48, 180 - depth});
    put(level, "platform", {348, 300, 292, 180});
    put(level, "goal", {580, 236, 48, 64});
    return level;
}

Level gapLevel(double gap) {
    Level level;
    put(level, "start", {48, 288});
    put(level, "platform", {0, 304, 300, 56});
    put(level, "platform", {300 + gap, 304, 400, 56});
    put(level, "goal", {600 + gap, 240, 48, 64});
    return level;
}

std::vector<JumpSlack> slackOfTidyFinish(const Level& level) {
    const World world(level);
    const Replay tidy = tidied(world, checked(level).finish.route.replay(), std::nullopt, ample());
    return slackOf(world, tidy, std::nullopt, ample());
}

TEST(Traps, APitTooDeepToLeaveIsOneAndAShallowOneIsNone) {
    EXPECT_EQ(checked(pitLevel(80)).finish.verdict, Verdict::Reachable);
    const std::vector<Problem> traps = findTraps(World(pitLevel(80)), ample());
    ASSERT_EQ(traps.size(), 1U);
    EXPECT_TRUE(traps[0].place.contains(Vec2{324, 370}));
    EXPECT_TRUE(findTraps(World(pitLevel(32)), ample()).empty());
}

TEST(Traps, APitWithSpikesToDieOnIsNone) {
    Level level = pitLevel(80);
    put(level, "spikes", {300, 372, 8, 8});
    EXPECT_TRUE(findTraps(World(level), ample()).empty());
}

TEST(Slack, OfAJumpOverAGapCountsTheTicksAtWhichAPressClearsIt) {
    for (const double gap : {186, 180, 171, 160}) {
        const World world(gapLevel(gap));
        int presses = 0;
        for (int tick = 40; tick < 120; ++tick) {
            Replay keys;
            keys.add(Key::Right, tick);
            keys.add(Key::Right | Key::Jump, 200);
            presses += playBack(world, keys).status == RunStatus::Finished ? 1 : 0;
        }
        const auto jumps = slackOfTidyFinish(world.level());
        ASSERT_EQ(jumps.size(), 1U) << gap;
        EXPECT_EQ(jumps[0].slack() + 1, presses) << gap;
        EXPECT_LE(std::abs(jumps[0].early - jumps[0].late), 1) << gap;
    }
}

TEST(TidyRoutes, OnTrailStillFinishWithFewKeysAndRoomyJumps) {
    const World world(trailLevel());
    const Replay found = checked(trailLevel()).finish.route.replay();
    const Replay tidy = tidied(world, found, std::nullopt, ample());
    EXPECT_EQ(playBack(world, tidy).status, RunStatus::Finished);
    EXPECT_LE(tidy.holds.size(), 16U);
    const auto jumps = slackOf(world, tidy, std::nullopt, ample());
    EXPECT_EQ(jumps.size(), 4U);
    for (const JumpSlack& jump : jumps) {
        EXPECT_GE(jump.slack(), 4) << jump.tick;
    }
}

TEST(FastestFinish, OnTrailIsAStraightRun) {
    const World world(trailLevel());
    const RunState end = playBack(world, fastestFinish(world, checked(trailLevel()).finish.route.replay(), ample()));
    EXPECT_EQ(end.status, RunStatus::Finished);
    EXPECT_NEAR(static_cast<double>(end.ticks), (1200 - 72) / 3.0, 3);
}

TEST(FastestFinish, FindsASkipOverADoor) {
    Level level = gapLevel(0);
    level.bounds = {-1000, 0, 2000, 360};
    put(level, "platform", {-1000, 304, 1000, 56});
    put(level, "door", {400, 240, 16, 64}, {{"key", put(level, "key", {-900, 288})}});
    Replay intended;
    intended.add(Key::Left, 320);
    intended.add(Key::Right, 520);
    const World world(level);
    ASSERT_EQ(playBack(world, intended).status, RunStatus::Finished);
    EXPECT_LT(fastestFinish(world, intended, ample()).ticks(), 200);
}

TEST(SafeRange, OfTrailsJumpStartsBetween375And376) {
    const auto bands = safeRange(World(trailLevel()), "jump", 0, 1200, 1, {.steps = 100 * ampleSteps});
    ASSERT_EQ(bands.size(), 2U);
    EXPECT_EQ(bands[0].verdict, Verdict::Unreachable);
    EXPECT_EQ(bands[0].to, 375);
    EXPECT_EQ(bands[1].verdict, Verdict::Reachable);
    EXPECT_EQ(bands[1].from, 376);
}

} // namespace
} // namespace leapwright::test
