#include "core/elements/kind.hpp"
#include "core/play/sight.hpp"
#include "tests/core/runner.hpp"

#include <gtest/gtest.h>

namespace leapwright::test {
namespace {

Level plainWith(const char* kind, const Box& box, Record fields = {}) {
    Level level = plain();
    put(level, kind, box, std::move(fields));
    return level;
}

bool diesWithin(Runner& runner, Keys keys, int ticks) {
    runner.holdUntil(keys, [&] { return runner.isDead(); }, ticks);
    return runner.isDead();
}

TEST(Death, RestoresCoinsKeysAndTheClockOnTheNextTick) {
    Level level = plainWith("spikes", {200, -16, 32, 16});
    put(level, "coin", {60, -16});
    put(level, "key", {120, -16});
    Runner runner(level);
    ASSERT_TRUE(diesWithin(runner, Key::Right, 100));
    runner.hold({});
    EXPECT_EQ(runner.x(), 0);
    EXPECT_EQ(runner.state.clock, 0);
    EXPECT_EQ(runner.state.deaths, 1);
    EXPECT_EQ(*runner.state.progress, Progress{});
}

TEST(Checkpoint, KeepsWhatWasTakenBeforeItAndNotAfter) {
    Level level = plainWith("spikes", {400, -16, 32, 16});
    const ObjectId before = put(level, "coin", {60, -16});
    put(level, "checkpoint", {150, -48, 32, 48});
    const ObjectId after = put(level, "coin", {300, -16});
    Runner runner(level);
    ASSERT_TRUE(diesWithin(runner, Key::Right, 200));
    runner.hold({});
    EXPECT_EQ(runner.x(), 166);
    EXPECT_TRUE(runner.state.progress->has(before));
    EXPECT_FALSE(runner.state.progress->has(after));
}

TEST(Goal, ThatNeedsAllCoinsWaitsForThem) {
    Level level = plainWith("goal", {100, -64, 48, 64}, {{"needs_all_coins", true}});
    put(level, "coin", {300, -16});
    Runner runner(level);
    runner.hold(Key::Right, 100);
    EXPECT_EQ(runner.state.status, RunStatus::Playing);
    runner.hold(Key::Left, 100);
    EXPECT_EQ(runner.state.status, RunStatus::Finished);
}

TEST(Hazards, KillOnlyBeyondTheirLenience) {
    for (const char* kind : {"spikes", "lava"}) {
        for (const double overlap : {3.0, 3.5}) {
            Runner runner(plainWith(kind, {12 - overlap, -16, 64, 16}, {{"lenience", 3}}));
            EXPECT_EQ(diesWithin(runner, {}, 5), overlap > 3) << kind;
        }
    }
}

TEST(Ladder, IsClimbedStoodOnAndGoneDown) {
    Runner runner(plainWith("ladder", {-16, -128, 32, 128}));
    runner.hold(Key::Up, 31);
    EXPECT_NEAR(runner.feet(), -110 / 2.0, 1e-9);
    runner.hold({}, 30);
    EXPECT_NEAR(runner.feet(), -110 / 2.0, 1e-9);
    runner.hold(Key::Up, 90);
    runner.hold({}, 10);
    EXPECT_EQ(runner.feet(), -128);
    EXPECT_TRUE(runner.player().grounded);
    runner.hold(Key::Down, 90);
    EXPECT_EQ(runner.feet(), 0);
}

TEST(Ice, MakesEvenInstantControlSlide) {
    Runner runner(plainWith("ice", {-100, -100, 2000, 32}), {0, -116});
    runner.hold(Key::Right, 120);
    const double letGoAt = runner.x();
    runner.hold({}, 120);
    EXPECT_GT(runner.x() - letGoAt, 50);
    EXPECT_EQ(runner.player().velocity.x, 0);
}

TEST(Conveyor, CarriesAtItsSpeed) {
    Runner runner(plainWith("conveyor", {-500, -100, 1000, 24}, {{"speed", -120}}), {0, -116});
    runner.hold({}, 61);
    EXPECT_NEAR(runner.x(), -120, 1e-9);
}

TEST(Spring, ThrowsAsHighAsAJumpOfItsSpeed) {
    Runner thrown(plainWith("spring", {-16, -16, 32, 16}, {{"speed", 450}}), {0, -32});
    thrown.hold({});
    EXPECT_NEAR(thrown.apex({}), 92.71, 0.01);
}

TEST(Boost, CannotBeSteeredAgainstDuringItsLock) {
    Runner runner(plainWith("boost", {-12, -524, 24, 24}, {{"angle", 0}, {"speed", 600}, {"lock", 0.25}}), {0, -512});
    runner.hold({}, 4);
    EXPECT_EQ(runner.hold(Key::Left, 10).back().velocity.x, 600);
    EXPECT_EQ(runner.hold(Key::Left, 10).back().velocity.x, -180);
}

TEST(Crumbling, GivesWayAfterItsDelayAndComesBack) {
    Level level = plain();
    const ObjectId block = put(level, "crumbling", {-16, -100, 32, 16}, {{"delay", 0.5}, {"returns_after", 2}});
    Runner runner(level, {0, -116});
    const auto isThere = [&] {
        return appearanceOf(*level.objects.find(block), runner.state.moment(runner.world)).present;
    };
    EXPECT_TRUE(runner.hold({}, 31).back().grounded);
    EXPECT_FALSE(runner.hold({}).back().grounded);
    EXPECT_EQ(runner.holdUntil({}, isThere), 120);
}

TEST(Water, SlowsAndWithEnoughBuoyancyLifts) {
    Runner wader(plainWith("water", {-500, -200, 1000, 200}, {{"pace", 0.5}}));
    wader.hold({});
    wader.hold(Key::Right, 60);
    EXPECT_NEAR(wader.x(), 90, 1e-9);
    Runner cork(plainWith("water", {-500, -200, 1000, 200}, {{"buoyancy", 1.5}}));
    EXPECT_LT(cork.holdUntil({}, [&] { return cork.player().position.y < -200; }), 200);
}

TEST(TimedBlock, RedAndBlueTakeTurns) {
    const Object red{.kind = "timed_block", .box = {0, 0, 48, 24}};
    const Object blue{.kind = "timed_block", .box = {0, 0, 48, 24}, .fields = {{"colour", "blue"}}};
    for (int clock = 0; clock < 1024; ++clock) {
        const Moment moment{1.0 * clock};
        ASSERT_EQ(appearanceOf(red, moment).present, clock % 256 < 128) << clock;
        ASSERT_EQ(appearanceOf(blue, moment).present, clock % 256 >= 128) << clock;
    }
}

TEST(TimedBlock, NudgesOutAPlayerAtItsEdgeAndKillsOneWellInside) {
    for (const double overlap : {2.0, 8.0}) {
        Runner runner(plainWith("timed_block", {12 - overlap, -48, 48, 48}, {{"colour", "blue"}}));
        EXPECT_EQ(diesWithin(runner, {}, 140), overlap > 2);
        EXPECT_EQ(runner.x(), overlap > 2 ? 0 : -2);
    }
}

TEST(Paths, LoopGoBackAndForthOrRestartWithWaitsAndAPhase) {
    const auto offsetAt = [](double seconds, const char* mode, double phase = 0) {
        const Vec2 corners[] = {{30, 0}, {30, 40}};
        const Record fields{{"path", pathOf(corners)}, {"speed", 10}, {"wait", 1}, {"mode", mode}, {"phase", phase}};
        return appearanceOf({.kind = "saw", .fields = fields}, {seconds * 60}).box.corner();
    };
    EXPECT_EQ(offsetAt(1, "loop"), (Vec2{0, 0}));
    EXPECT_EQ(offsetAt(4.5, "loop"), (Vec2{30, 0}));
    EXPECT_EQ(offsetAt(12.5, "loop"), (Vec2{15, 20}));
    EXPECT_EQ(offsetAt(12, "back_and_forth"), (Vec2{30, 20}));
    EXPECT_EQ(offsetAt(11.5, "restart"), (Vec2{15, 0}));
    EXPECT_EQ(offsetAt(0, "loop", 4.5), (Vec2{30, 0}));
}

TEST(Saw, KillsWhenItComesBy) {
    Runner runner(plainWith("saw", {100, -32, 32, 32}, {{"path", pathTo({-200, 0})}, {"speed", 60}, {"lenience", 0}}));
    EXPECT_FALSE(diesWithin(runner, {}, 87));
    EXPECT_TRUE(diesWithin(runner, {}, 2));
}

TEST(Door, OpensOnlyForItsOwnKey) {
    Level level = plainWith("key", {50, -16});
    put(level, "door", {200, -64, 16, 64}, {{"key", put(level, "key", {-100, -16})}});
    Runner runner(level);
    runner.hold(Key::Right, 100);
    EXPECT_EQ(runner.x(), 188);
    runner.hold(Key::Left, 100);
    runner.hold(Key::Right, 200);
    EXPECT_GT(runner.x(), 400);
}

TEST(Portal, KeepsSpeedAndDoesNotSendThePlayerStraightBack) {
    Level level = plain();
    const ObjectId first = level.nextId;
    put(level, "portal", {-16, -300, 32, 48}, {{"partner", first + 1}});
    put(level, "portal", {984, -1000, 32, 48}, {{"partner", first}});
    Runner runner(level, {0, -600});
    const int ticks = runner.holdUntil({}, [&] { return runner.state.teleported; });
    EXPECT_EQ(runner.x(), 1000);
    EXPECT_NEAR(runner.player().velocity.y, 1050.0 * ticks / 60, 1e-9);
    runner.hold({}, 120);
    EXPECT_EQ(runner.x(), 1000);
}

TEST(Watchers, SeeWithinTheirConeUnlessASolidIsInTheWay) {
    const Record still{{"angle", 180}, {"sweep", 0}, {"range", 300}};
    const auto catches = [](Level level, double sightScale = 1) {
        Runner runner(std::move(level));
        runner.world = runner.world.withSightScale(sightScale);
        return diesWithin(runner, {}, 5);
    };
    Level watched = plainWith("camera", {200, -16}, still);
    EXPECT_TRUE(catches(watched));
    EXPECT_FALSE(catches(watched, 0.5));
    EXPECT_FALSE(catches(plainWith("camera", {200, -150}, still)));
    EXPECT_FALSE(catches(plainWith("camera", {320, -16}, still)));
    put(watched, "platform", {100, -64, 16, 64});
    EXPECT_FALSE(catches(watched));
}

TEST(Guard, SeesOnlyTheWayThatItWalks) {
    Runner runner(plainWith("guard", {60, -30, 30, 30}, {{"path", pathTo({60, 0})}, {"speed", 60}, {"wait", 0}}));
    runner.state.clock = 1;
    EXPECT_FALSE(diesWithin(runner, {}, 58));
    EXPECT_TRUE(diesWithin(runner, {}, 15));
}

TEST(Edges, AreWallsOrOpenOrWrapAround) {
    const auto after = [](Edge sides) {
        Level level = plain();
        level.bounds = {-100, -200, 200, 300};
        level.edges.sides = sides;
        return Runner(level).hold(Key::Right, 50).back().position.x;
    };
    EXPECT_EQ(after(Edge::Wall), 88);
    EXPECT_EQ(after(Edge::Open), 150);
    EXPECT_EQ(after(Edge::Wrap), -50);
}

TEST(Kinds, ADanglingLinkAnEmptyPathOrAZeroPeriodIsAFaultThatNamesTheObject) {
    for (const Object& object : {Object{.id = 7, .kind = "door", .fields = {{"key", 99}}},
                                 Object{.id = 7, .kind = "lift", .fields = {{"path", List{}}}},
                                 Object{.id = 7, .kind = "timed_block", .fields = {{"period", 0}}}}) {
        EXPECT_NE(faultIn(plain(), object).value_or("").find(object.kind + " 7"), std::string::npos) << object.kind;
    }
}

} // namespace
} // namespace leapwright::test
