#include "core/feel/arcs.hpp"
#include "core/feel/ghost.hpp"
#include "core/movement/presets.hpp"
#include "tests/support/levels.hpp"

#include <gtest/gtest.h>
#include <rapidcheck.h>

namespace leapwright {
namespace {

using Outcome = Crossing::Result;

/// A platform (id 1) that ends at (200, 200), and another that begins beyond it.
Level twoFloors(double gap, double rise, const char* kind = "platform") {
    Level level;
    test::put(level, "platform", {40, 200, 160, 16});
    test::put(level, kind, {200 + gap, 200 - rise, 300, 16});
    return level;
}

JumpArc rightArcOf(const Level& level, ObjectId id = 1) {
    return arcsFromEdges(World(level), *level.objects.find(id)).at(1);
}

TEST(Arcs, TheMarginIsHowMuchFartherTheFloorCouldBe) {
    Level level = twoFloors(80, 40);
    level.tuning.coyoteTime = 0;
    const Crossing crossing = *rightArcOf(level).crossing;
    EXPECT_EQ(crossing.gap(), 80);
    ASSERT_EQ(crossing.result, Outcome::Clears);

    for (const double beyond : {-0.5, 0.5}) {
        Level moved = twoFloors(80 + crossing.margin + beyond, 40);
        moved.tuning = level.tuning;
        const JumpArc arc = rightArcOf(moved);
        EXPECT_EQ(arc.crossing->result, beyond < 0 ? Outcome::Clears : Outcome::Short);
        EXPECT_NEAR(arc.crossing->margin, 0.5, 0.01);
        EXPECT_EQ(arc.held.end, beyond < 0 ? Leap::End::Landed : Leap::End::Died);
    }
}

TEST(Arcs, AgreeWithTheWidestGapAndTheApex) {
    const Figures figures = measure({});
    const Crossing late = *rightArcOf(twoFloors(*figures.widestGap - 1, 0)).crossing;
    EXPECT_EQ(late.result, Outcome::Clears);
    EXPECT_TRUE(late.late);
    EXPECT_NEAR(rightArcOf(twoFloors(*figures.widestGap + 7, 0)).crossing->margin, 7, 0.01);

    const Crossing high = *rightArcOf(twoFloors(100, figures.standingHeld.height() + 5)).crossing;
    EXPECT_EQ(high.result, Outcome::TooHigh);
    EXPECT_NEAR(high.margin, 5, 0.01);
}

TEST(Arcs, TakeOffEarlierWhereTheEdgeIsUnderTheNextFloor) {
    const JumpArc arc = rightArcOf(twoFloors(8, 70));
    EXPECT_EQ(arc.crossing->result, Outcome::Clears);
    EXPECT_LT(arc.held.from.player.position.x, 200);
}

TEST(Arcs, AShortRunUpGivesAShorterJump) {
    Level level = twoFloors(60, 0);
    level.tuning = findPreset("classic")->tuning;
    const double roomy = rightArcOf(level).crossing->margin;
    level.objects.put({.id = 1, .kind = "platform", .box = {184, 200, 16, 16}});
    EXPECT_LT(rightArcOf(level).crossing->margin, roomy - 10);
    EXPECT_TRUE(rightArcOf(level).tapped);
}

TEST(Arcs, ASeamIsNoGap) {
    Level level = twoFloors(120, 0);
    test::put(level, "ice", {200, 200, 64, 16});
    EXPECT_FALSE(rightArcOf(level).crossing);
    EXPECT_EQ(arcsFromPoint(World(level), {180, 200}, 0).at(1).crossing.value().gap(), 56);
}

TEST(Arcs, KnowWhatCanBeStoodOn) {
    EXPECT_TRUE(rightArcOf(twoFloors(60, 0, "one_way")).crossing);
    EXPECT_TRUE(rightArcOf(twoFloors(60, 0, "crumbling")).crossing);
    EXPECT_FALSE(rightArcOf(twoFloors(60, 0, "water")).crossing);
    EXPECT_FALSE(rightArcOf(twoFloors(60, 0, "lava")).crossing);

    Level level = test::trailLevel();
    const ObjectId sign = test::put(level, "sign", {100, 272, 32, 32});
    EXPECT_TRUE(arcsFromEdges(World(level), *level.objects.find(sign)).empty());
}

TEST(Arcs, ASpringShowsItsThrow) {
    Level level = test::trailLevel();
    const ObjectId spring = test::put(level, "spring", {640, 288, 32, 16});
    const JumpArc arc = rightArcOf(level, spring);
    EXPECT_LT(arc.held.from.player.velocity.y, -level.tuning.jump);
}

TEST(Arcs, FromAPointSnapToTheFloorBelow) {
    const std::vector<JumpArc> arcs = arcsFromPoint(World(test::trailLevel()), {390, 230});
    EXPECT_EQ(arcs[1].held.from.player.position, (Vec2{390, 224}));
    EXPECT_EQ(arcs[1].crossing->gap(), 80);
    EXPECT_EQ(arcs[1].crossing->result, Outcome::Clears);
    EXPECT_LT(arcsFromPoint(World(test::trailLevel()), {100, 100})[0].held.trail[1].position.y, 84);
}

Level randomCourse() {
    Level level = test::trailLevel();
    level.tuning = presets()[*rc::gen::inRange<std::size_t>(0, presets().size())].tuning;
    const auto within = [](int least, int most) { return *rc::gen::resize(100, rc::gen::inRange(least, most)) * 1.0; };
    for (int count = 0; count < 10; ++count) {
        const char* kind = *rc::gen::element("platform", "one_way", "slope", "ice", "conveyor", "spring", "crumbling",
                                             "water", "lift", "timed_block", "spikes", "ladder");
        test::put(level, kind, {within(100, 1100), within(60, 290), within(16, 120), within(8, 48)});
    }
    return level;
}

bool equalsPlay(const World& world, const Leap& leap) {
    Replay keys;
    for (const Footprint& footprint : std::span(leap.trail).subspan(1)) {
        keys.add(footprint.keys);
    }
    std::vector<Vec2> played{leap.from.player.position};
    playBack(world, leap.from, keys, [&](const RunState& state) { played.push_back(state.player.position); });
    return std::ranges::equal(played, leap.trail, {}, {}, &Footprint::position);
}

TEST(Arcs, EqualPlayAmongAnyElements) {
    int leaps = 0;
    EXPECT_TRUE(rc::check([&] {
        const World world(randomCourse());
        const Object& object = *world.level().objects.find(*rc::gen::resize(100, rc::gen::inRange(12, 22)));
        const std::int64_t clock = *rc::gen::inRange(0, 500);
        for (const auto& arcs :
             {arcsFromEdges(world, object, clock), arcsFromPoint(world, object.box.corner(), clock)}) {
            for (const JumpArc& arc : arcs) {
                RC_ASSERT(equalsPlay(world, arc.held));
                RC_ASSERT(equalsPlay(world, arc.tapped.value_or(arc.held)));
                ++leaps;
            }
        }
    }));
    EXPECT_GT(leaps, 250);
}

TEST(Ghost, HasEveryMomentOfTheRun) {
    EXPECT_TRUE(rc::check([] {
        const World world(randomCourse());
        Replay replay;
        while (replay.ticks() < 200) {
            replay.add(Keys::fromBits(*rc::gen::resize(100, rc::gen::inRange(0U, 64U))), *rc::gen::inRange(5, 40));
        }
        const Ghost ghost(world, {.replay = replay});
        const std::int64_t tick = *rc::gen::resize(100, rc::gen::inRange<std::int64_t>(0, ghost.ticks() + 1));
        const RunState played = playBack(world, replay.head(tick));
        RC_ASSERT(ghost.stateAt(tick).player == played.player);
        RC_ASSERT(*ghost.stateAt(tick).progress == *played.progress);
        RC_ASSERT(ghost.trail()[tick].position == played.player.position);
    }));
}

TEST(Ghost, BreaksItsTrailAtADeathAndLeavesOffAfterItsLimit) {
    const Recording walk{.from = Vec2{190, 184}, .replay = {{{Ghost::mostTicks + 5, Key::Right}}}};
    const Ghost ghost(World(twoFloors(400, 0)), walk);
    EXPECT_EQ(ghost.ticks(), Ghost::mostTicks);
    const auto death = std::ranges::find(ghost.happenings(), EventType::Death,
                                         [](const Ghost::Happening& one) { return one.event.type; });
    ASSERT_NE(death, ghost.happenings().end());
    EXPECT_TRUE(ghost.trail()[death->tick].joined);
    EXPECT_FALSE(ghost.trail()[death->tick + 1].joined);
}

} // namespace
} // namespace leapwright
