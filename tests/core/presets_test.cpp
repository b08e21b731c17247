// The figures are those that each game's source publishes, or that follow from them.

#include "core/movement/tuning_table.hpp"
#include "tests/core/runner.hpp"

#include <gtest/gtest.h>

namespace leapwright::test {
namespace {

Runner standing(Level level) {
    Runner runner(std::move(level));
    runner.hold({});
    return runner;
}

int ticksToSpeed(Runner& runner, Keys keys, double speed) {
    return runner.holdUntil(keys, [&] { return runner.player().velocity.x == speed; });
}

double fallSpeedWith(std::string_view preset, Keys keys) {
    return Runner(plain(preset), {0, -1900}).hold(keys, 90).back().velocity.y;
}

TEST(Presets, EveryValueIsInItsRange) {
    for (const Preset& preset : presets()) {
        for (const TuningRow& row : tuningTable()) {
            EXPECT_EQ(faultIn(row.property, row.get(preset.tuning)), std::nullopt) << preset.name;
        }
    }
}

TEST(Presets, AMisspeltValueIsNamedWithTheNearest) {
    Tuning tuning;
    EXPECT_NE(setTuningValue(tuning, "gravty", 1).value_or("").find("\"gravity\""), std::string::npos);
    EXPECT_TRUE(setTuningValue(tuning, "gravity", -1));
    EXPECT_EQ(tuning, Tuning{});
}

TEST(Precise, RunsAndFalls) {
    Runner runner = standing(plain("precise"));
    EXPECT_EQ(ticksToSpeed(runner, Key::Right, 90), 6);
    EXPECT_EQ(ticksToSpeed(runner, {}, 0), 6);
    Runner flier(plain("precise"), {0, -500});
    EXPECT_EQ(ticksToSpeed(flier, Key::Right, 90), 9);
    EXPECT_EQ(fallSpeedWith("precise", {}), 160);
    EXPECT_EQ(fallSpeedWith("precise", Key::Down), 240);
}

TEST(Precise, JumpsAbout28HeldAnd6TappedWithASidewaysBoost) {
    EXPECT_NEAR(standing(plain("precise")).apex(Key::Jump), 28, 1.5);
    Runner tapper = standing(plain("precise"));
    tapper.hold(Key::Jump);
    tapper.apex({});
    EXPECT_NEAR(-tapper.feet(), 6.1, 1.5);
    Runner runner = standing(plain("precise"));
    runner.hold(Key::Right, 20);
    EXPECT_EQ(runner.hold(Key::Right | Key::Jump).back().velocity, (Vec2{130, -105}));
    EXPECT_NEAR(runner.hold(Key::Right | Key::Jump).back().velocity.x, 130 - 400.0 / 60, 1e-9);
}

TEST(Precise, DashesOnceInTheAirFor36Pixels) {
    Runner runner(plain("precise"), {0, -500});
    runner.hold(Key::Right | Key::Action, 9);
    EXPECT_NEAR(runner.x(), 240 * 0.15, 1e-9);
    EXPECT_EQ(runner.player().position.y, -500);
    EXPECT_NEAR(runner.hold(Key::Right).back().velocity.x, 160, 7);
    runner.hold({}, 30);
    runner.hold(Key::Action);
    EXPECT_EQ(runner.count(EventType::Dash), 1);
}

TEST(Precise, JumpsOffAWallWithinThreePixels) {
    for (const double gap : {3.0, 3.5}) {
        Level level = plain("precise");
        put(level, "platform", {4 + gap, -600, 32, 600});
        Runner runner(level, {0, -500});
        runner.hold({});
        const Vec2 velocity = runner.hold(Key::Jump).back().velocity;
        EXPECT_EQ(velocity == (Vec2{-130, -105}), gap == 3);
    }
}

TEST(Precise, SlipsPastACornerWithinFourPixels) {
    for (const double overlap : {4.0, 4.5}) {
        Level level = plain("precise");
        put(level, "platform", {4 - overlap, -30, 32, 8});
        Runner runner = standing(level);
        runner.apex(Key::Jump);
        EXPECT_EQ(runner.x(), overlap == 4 ? -4 : 0);
        EXPECT_EQ(runner.count(EventType::Bump), overlap == 4 ? 0 : 1);
    }
}

TEST(Classic, WalksRunsAndSkids) {
    Runner walker = standing(plain("classic"));
    EXPECT_EQ(walker.hold(Key::Right, 120).back().velocity.x, 90);
    Runner runner = standing(plain("classic"));
    EXPECT_NEAR(ticksToSpeed(runner, Key::Right | Key::Action, 150), 150 / 200.4 * 60, 1);
    Runner skidder = runner;
    EXPECT_NEAR(ticksToSpeed(runner, {}, 0), 150 / 182.8 * 60, 1);
    EXPECT_NEAR(skidder.holdUntil(Key::Left, [&] { return skidder.player().velocity.x <= 0; }), 150 / 365.6 * 60, 1);
    EXPECT_EQ(fallSpeedWith("classic", {}), 240);
}

TEST(Classic, JumpsFourBlocksStandingAndFiveFromARun) {
    EXPECT_NEAR(standing(plain("classic")).apex(Key::Jump), 64 + 2, 0.5);
    Runner runner = standing(plain("classic"));
    runner.hold(Key::Right | Key::Action, 60);
    EXPECT_NEAR(runner.apex(Key::Right | Key::Action | Key::Jump), 80 + 2, 1);
    Runner tapper = standing(plain("classic"));
    tapper.hold(Key::Jump);
    tapper.apex({});
    EXPECT_NEAR(-tapper.feet(), 240.0 * 240 / (2 * 1575) + 2, 0.5);
}

TEST(Phaser, RunsAtOnceAndJumpsAgainWhileHeld) {
    Runner runner = standing(plain("phaser"));
    EXPECT_EQ(ticksToSpeed(runner, Key::Right, 160), 1);
    EXPECT_EQ(ticksToSpeed(runner, {}, 0), 1);
    // Ticks that pull before they move lose half a tick of the take-off speed.
    EXPECT_NEAR(Runner(runner).apex(Key::Jump), 181.5 - 330.0 / 120, 0.1);
    runner.hold(Key::Jump);
    EXPECT_NEAR(runner.holdUntil(Key::Jump, [&] { return runner.count(EventType::Jump) == 2; }), 2.2 * 60, 1);
}

TEST(Godot, Jumps85Pixels) {
    EXPECT_NEAR(standing(plain("godot")).apex(Key::Jump), 85, 0.05);
}

TEST(AirJumps, AreCountedAndKeepToTheirWindowOfSpeed) {
    Level level = plain();
    level.tuning.airJumps = 1;
    level.tuning.airJumpMaxRise = 100;
    level.tuning.jumpBuffer = 0;
    Runner runner = standing(level);
    const auto tap = [&](int wait) {
        runner.hold(Key::Jump);
        runner.hold({}, wait);
        return runner.count(EventType::AirJump);
    };
    tap(1);
    EXPECT_EQ(tap(22), 0);
    EXPECT_EQ(tap(25), 1);
    EXPECT_EQ(tap(120), 1);
    tap(25);
    EXPECT_EQ(tap(0), 2);
}

} // namespace
} // namespace leapwright::test
