#include "core/elements/kind.hpp"
#include "tests/core/runner.hpp"

#include <gtest/gtest.h>

namespace leapwright::test {
namespace {

TEST(Collision, AWallOfBlocksIsAsSmoothAsOneBlock) {
    for (const Preset& preset : presets()) {
        Level stacked = plain(preset.name);
        Level whole = stacked;
        const double face = preset.tuning.playerWidth / 2;
        put(whole, "platform", {face, -320, 16, 320});
        for (int block = 1; block <= 20; ++block) {
            put(stacked, "platform", {face, -16.0 * block, 16, 16});
        }
        Runner runner(stacked, {0, -320});
        const auto fall = runner.hold(Key::Right, 600);
        EXPECT_EQ(fall, Runner(whole, {0, -320}).hold(Key::Right, 600)) << preset.name;
        const auto landing = std::ranges::find_if(fall, &Player::grounded);
        ASSERT_NE(landing, fall.end()) << preset.name;
        EXPECT_EQ(landing->position.y, -preset.tuning.playerHeight / 2) << preset.name;
    }
}

TEST(Collision, NothingIsPassedThroughAtAnySpeed) {
    Level level = plain();
    level.tuning.speed = level.tuning.jump = 10'000;
    level.tuning.gravity = 100'000;
    level.tuning.tickRate = 10;
    put(level, "platform", {300, -500, 0.01, 500});
    put(level, "platform", {-100, -100, 200, 0.01});
    Runner runner(level);
    runner.hold({});
    level.tuning.gravity = 1;
    Runner jumper(level);
    jumper.hold({});
    jumper.hold(Key::Jump);
    EXPECT_NEAR(jumper.player().position.y, -100 + 0.01 + 16, 1e-9);
    runner.hold(Key::Right, 3);
    EXPECT_EQ(runner.x(), 288);

    Runner faller(runner.world.level(), {0, -1900});
    faller.hold({}, 5);
    EXPECT_EQ(faller.feet(), -100);
}

TEST(Collision, AFastPlayerStillTakesCoinsAndDiesOnThinSpikes) {
    Level level = plain();
    level.tuning.speed = 10'000;
    put(level, "coin", {250, -16});
    put(level, "spikes", {420, -16, 1, 16});
    Runner runner(level);
    runner.hold(Key::Right, 2);
    EXPECT_EQ(runner.state.progress->coins(), 1);
    runner.hold(Key::Right);
    EXPECT_TRUE(runner.isDead());
}

TEST(Collision, ABuriedPlayerIsPushedOutTheShortestWayAndUpOnATie) {
    Level level = plain();
    level.tuning.playerWidth = 32;
    put(level, "platform", {100, -400, 100, 100});
    Runner nearTheSide(level, {195, -350});
    nearTheSide.hold({});
    EXPECT_EQ(nearTheSide.x(), 216);
    Runner inTheMiddle(level, {150, -350});
    inTheMiddle.hold({});
    EXPECT_EQ(inTheMiddle.feet(), -400);
}

TEST(OneWay, AJumpThroughItIsAFreeJumpThatLandsOnIt) {
    Level open = plain();
    open.tuning.jump = 400;
    open.tuning.gravity = 900;
    Runner unhindered(open);
    unhindered.hold({});
    const double apex = unhindered.apex(Key::Jump);
    for (int height = 1; height <= 80; ++height) {
        Level level = open;
        put(level, "one_way", {-48, -1.0 * height, 96, 8});
        Runner runner(level);
        runner.hold({});
        runner.events.clear();
        EXPECT_EQ(runner.apex(Key::Jump), apex) << height;
        EXPECT_EQ(runner.count(EventType::Land), 0) << height;
        runner.hold({}, 60);
        EXPECT_EQ(runner.feet(), -height);
    }
}

TEST(OneWay, DownDropsThroughOnlyWhereThatIsAllowed) {
    for (const bool allowed : {false, true}) {
        Level level = plain();
        put(level, "one_way", {-48, -100, 96, 8}, {{"drop_through", allowed}});
        Runner runner(level, {0, -116});
        runner.hold({}, 5);
        runner.hold(Key::Down, 60);
        EXPECT_EQ(runner.feet(), allowed ? 0 : -100);
    }
}

Level ramp(double speed) {
    Level level = plain();
    level.tuning.speed = speed;
    put(level, "slope", {100, -96, 96, 96});
    put(level, "platform", {196, -96, 2000, 96});
    return level;
}

TEST(Slope, ARunOverItBothWaysNeverLeavesTheGround) {
    for (const double speed : {120, 300}) {
        Runner runner(ramp(speed));
        EXPECT_TRUE(std::ranges::all_of(runner.hold(Key::Right, 150), &Player::grounded));
        EXPECT_EQ(runner.feet(), -96);
        EXPECT_TRUE(std::ranges::all_of(runner.hold(Key::Left, 150), &Player::grounded));
        EXPECT_EQ(runner.feet(), 0);
        EXPECT_NEAR(runner.x(), 0, 1e-6);
    }
}

TEST(Slope, APlayerWhoStandsOnItDoesNotDrift) {
    Runner runner(ramp(120));
    runner.hold(Key::Right, 70);
    const Vec2 place = runner.player().position;
    ASSERT_LT(runner.feet(), -20);
    for (const Player& player : runner.hold({}, 600)) {
        ASSERT_TRUE(player.grounded);
        ASSERT_EQ(player.position, place);
    }
}

TEST(Slope, OneThatIsTooSteepCannotBeWalkedUp) {
    Level level = plain();
    put(level, "slope", {100, -96, 32, 96});
    Runner runner(level);
    runner.hold(Key::Right, 120);
    EXPECT_EQ(runner.feet(), 0);
    EXPECT_NEAR(runner.x(), 88, 1e-6);
}

TEST(Lift, AOneWayOneKeepsTheFeetOnItsTopUpAndDown) {
    for (const double speed : {60, 600}) {
        Level level = plain();
        const ObjectId lift = put(level, "lift", {-32, -100, 64, 16},
                                  {{"path", pathTo({0, -200})}, {"speed", speed}, {"wait", 0.1}, {"one_way", true}});
        Runner runner(level, {0, -116});
        for (int tick = 0; tick < 900; ++tick) {
            runner.hold({});
            const Box box = appearanceOf(*level.objects.find(lift), runner.state.moment(runner.world)).box;
            ASSERT_NEAR(runner.feet(), box.top(), 1e-9) << speed << " px/s, tick " << tick;
            ASSERT_TRUE(runner.player().grounded);
        }
    }
}

TEST(Lift, ARunOnARisingOneAddsBothMotions) {
    Level level = plain();
    level.tuning.speed = 120;
    put(level, "lift", {-32, -100, 400, 16}, {{"path", pathTo({0, -400})}, {"speed", 60}, {"wait", 0}});
    Runner runner(level, {0, -116});
    runner.hold({}, 5);
    const Vec2 from = runner.player().position;
    EXPECT_TRUE(std::ranges::all_of(runner.hold(Key::Right, 60), &Player::grounded));
    EXPECT_NEAR(runner.x(), from.x + 120, 1e-9);
    EXPECT_NEAR(runner.player().position.y, from.y - 60, 1e-9);
}

TEST(Lift, CrushesAgainstACeilingOnlyOnceThereIsNoRoom) {
    Level level = plain();
    put(level, "lift", {-32, -100, 64, 16}, {{"path", pathTo({0, -200})}, {"speed", 60}, {"wait", 0}});
    put(level, "platform", {-100, -224, 200, 32});
    put(level, "platform", {12, -192, 20, 92});
    Runner runner(level, {0, -116});
    for (const Player& player : runner.hold({}, 60)) {
        ASSERT_EQ(player.position.x, 0);
    }
    EXPECT_NEAR(runner.feet(), -160, 1e-9);
    EXPECT_EQ(runner.state.deaths, 0);
    runner.hold({});
    EXPECT_TRUE(runner.isDead());
    EXPECT_EQ(runner.x(), 0);
}

TEST(Lift, CarriesAndPushesSideways) {
    Level level = plain();
    put(level, "lift", {-100, -40, 64, 40}, {{"path", pathTo({300, 0})}, {"speed", 60}, {"wait", 0}});
    Runner pushed(level);
    pushed.hold({}, 100);
    EXPECT_NEAR(pushed.x(), -36 + 100 + 12, 1e-9);
    Runner carried(level, {-70, -56});
    carried.hold({}, 101);
    EXPECT_NEAR(carried.x(), 30, 1e-9);
}

} // namespace
} // namespace leapwright::test
