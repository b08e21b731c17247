#include "core/feel/figures.hpp"
#include "core/feel/proving_ground.hpp"
#include "core/feel/terms.hpp"
#include "core/movement/presets.hpp"
#include "core/movement/tuning_table.hpp"
#include "core/play/replay.hpp"
#include "tests/support/levels.hpp"

#include <gtest/gtest.h>

#include <algorithm>

namespace leapwright {
namespace {

std::optional<double> figureOf(const Tuning& tuning, std::string_view name) {
    const std::vector<Figure> figures = listed(measure(tuning));
    return std::ranges::find(figures, name, &Figure::name)->value;
}

/// Whether some run with one jump gets from a floor that ends at x = 0 onto another floor.
bool canCross(const Tuning& tuning, double gap, double rise) {
    Level level;
    level.bounds = {-5000, -1000, 10000, 1500};
    level.tuning = tuning;
    test::put(level, "platform", {-5000, 0, 5000, 400});
    test::put(level, "platform", {gap, -rise, 3000, 400});
    const World world(level);
    const Keys run = runKeys(tuning, 1);
    const double stride = tuning.speed / tuning.tickRate;
    const RunState running = ProvingGround(tuning).running();
    for (int wait = 0; wait < 80; ++wait) {
        RunState state = running;
        state.player.position.x = tuning.playerWidth / 2 - 0.01 - 64 * stride;
        for (int tick = 0; tick < 260 && state.status == RunStatus::Playing; ++tick) {
            step(world, state, tick < wait ? run : run | Key::Jump);
            if (state.player.grounded && tick > wait) {
                break;
            }
        }
        const Box box = boxOf(world, state.player);
        if (state.player.grounded && box.right() > gap && std::abs(box.bottom() + rise) < 1e-6) {
            return true;
        }
    }
    return false;
}

TEST(Figures, ComeFromTheTicksAndNotTheTextbook) {
    EXPECT_NEAR(*figureOf({}, "apex"), 92.71, 0.005);
    EXPECT_EQ(figureOf({}, "apex_tapped"), figureOf({}, "apex"));
    EXPECT_DOUBLE_EQ(*figureOf({}, "time_to_apex"), 25.0 / 60);
    EXPECT_DOUBLE_EQ(*figureOf({}, "air_time"), 51.0 / 60);
    EXPECT_NEAR(*figureOf({}, "jump_length"), 153, 1e-9);
    EXPECT_NEAR(*figureOf({}, "top_speed"), 180, 1e-9);
    EXPECT_EQ(figureOf({}, "stop_distance"), 0);
}

TEST(Figures, TellATapFromAHoldAndARunFromAStand) {
    const Tuning classic = findPreset("classic")->tuning;
    EXPECT_LT(*figureOf(classic, "apex_tapped"), *figureOf(classic, "apex") / 2);
    EXPECT_GT(*figureOf(classic, "highest_ledge"), *figureOf(classic, "apex") + 10);
    EXPECT_NEAR(*figureOf(classic, "top_speed"), classic.speed, 1e-6);
    EXPECT_NEAR(*figureOf(findPreset("cosine")->tuning, "stop_distance"), 20, 0.1);
}

TEST(Figures, TheWidestGapAndHighestLedgeAreJustPossibleInPlay) {
    for (const char* name : {"trail", "pixel", "cosine", "floaty", "classic", "godot"}) {
        SCOPED_TRACE(name);
        const Tuning tuning = findPreset(name)->tuning;
        EXPECT_TRUE(canCross(tuning, *figureOf(tuning, "widest_gap") - 0.1, 0));
        EXPECT_FALSE(canCross(tuning, *figureOf(tuning, "widest_gap") + 0.1, 0));
        EXPECT_TRUE(canCross(tuning, 1, *figureOf(tuning, "highest_ledge") - 0.1));
        EXPECT_FALSE(canCross(tuning, 1, *figureOf(tuning, "highest_ledge") + 0.1));
    }
}

TEST(Figures, AirJumpsDoNotCount) {
    EXPECT_EQ(figureOf({.airJumps = 2}, "widest_gap"), figureOf({}, "widest_gap"));
}

TEST(Figures, WhatDoesNotEndHasNoFigure) {
    const Tuning endless{.jump = 10000, .gravity = 1, .braking = 0.001};
    for (const char* name : {"apex", "air_time", "widest_gap", "stop_distance"}) {
        EXPECT_EQ(figureOf(endless, name), std::nullopt) << name;
    }
}

TEST(Figures, APlayerWhoCannotMoveMeasuresNothing) {
    for (const char* name : {"apex", "air_time", "jump_length", "top_speed"}) {
        EXPECT_EQ(figureOf({.speed = 0, .jump = 0}, name), 0) << name;
    }
}

/// By play in an ordinary level, and not by the code under test.
double riseInPlay(const Tuning& tuning) {
    Level level;
    level.tuning = tuning;
    test::put(level, "platform", {0, 304, 1280, 56});
    test::put(level, "start", {100, 304 - tuning.playerHeight / 2});
    const Simulation run = simulate(World(level), {{{5, {}}, {300, Key::Jump}}});
    return run.positions[4].y - std::ranges::min(run.positions, {}, &Vec2::y).y;
}

TEST(Terms, EveryPresetRisesAsHighAsAsked) {
    for (const Preset& preset : presets()) {
        for (const double height : {20.0, 64.0, 200.0}) {
            const Solution solution = solve(preset.tuning, Term::Height, height);
            EXPECT_TRUE(solution.met) << preset.name << " " << height;
            EXPECT_NEAR(riseInPlay(solution.tuning), height, 0.01) << preset.name;
        }
    }
}

TEST(Terms, HeightTimeAndLengthHoldTogether) {
    for (const Preset& preset : presets()) {
        SCOPED_TRACE(preset.name);
        Tuning tuning = solve(preset.tuning, Term::Height, 80).tuning;
        tuning = solve(tuning, Term::TimeToApex, 0.4).tuning;
        tuning = solve(tuning, Term::Length, 192).tuning;
        EXPECT_NEAR(*figureOf(tuning, "apex"), 80, 0.01);
        EXPECT_DOUBLE_EQ(*figureOf(tuning, "time_to_apex"), 0.4);
        EXPECT_NEAR(*figureOf(tuning, "jump_length"), 192, tuning.wholePixels ? 25 : 0.01);
    }
}

TEST(Terms, HeightKeepsTheTimeAndGivesShortNumbers) {
    const Tuning tuning = solve({}, Term::Height, 64).tuning;
    EXPECT_EQ(figureOf(tuning, "time_to_apex"), figureOf({}, "time_to_apex"));
    EXPECT_EQ(tuning.gravity, std::round(tuning.gravity));
    EXPECT_EQ(tuning.jump, std::round(tuning.jump * 100) / 100);
}

TEST(Terms, AJumpOrASpeedOfZeroIsNoDeadEnd) {
    EXPECT_TRUE(solve({.jump = 0}, Term::Height, 64).met);
    EXPECT_TRUE(solve({.speed = 0}, Term::Length, 100).met);
}

TEST(Terms, WhatCannotBeMetSaysSoAndStaysInRange) {
    const Solution half = solve(findPreset("pixel")->tuning, Term::Height, 64.5);
    EXPECT_FALSE(half.met);
    EXPECT_NEAR(half.value, 64.5, 0.5);

    const Solution far = solve({}, Term::Length, 1e6);
    EXPECT_FALSE(far.met);
    EXPECT_EQ(far.tuning.speed, findTuningRow("speed")->property.most);
    EXPECT_EQ(solve({}, Term::Height, -3).tuning, Tuning{});
}

} // namespace
} // namespace leapwright
