#include "core/formats/formats.hpp"
#include "core/formats/json/json_reader.hpp"
#include "tests/check/checking.hpp"
#include "tests/support/element_trials.hpp"
#include "tests/support/paths.hpp"

namespace leapwright::test {
namespace {

using testing::HasSubstr;

TEST(Verdicts, OnTrailAreThoseOfAVisitOfEveryState) {
    const std::tuple<double, double, std::string> known[] = {{180, 360, "----"}, {180, 375, "----"}, {180, 376, "++++"},
                                                             {180, 450, "++++"}, {120, 410, "+++-"}, {120, 430, "++++"},
                                                             {90, 380, "+-+-"},  {90, 390, "+++-"}};
    for (const auto& [speed, jump, marks] : known) {
        const Report report = checked(trailAt(speed, jump));
        EXPECT_EQ(marksOf(report), marks) << speed << ", " << jump;
        EXPECT_EQ(report.finish.verdict, marks == "++++" ? Verdict::Reachable : Verdict::Unreachable);
    }
}

TEST(Verdicts, OnTheReachCasesAreThoseOfAVisitOfEveryState) {
    const auto folder = sourceFolder() / "tests/check/reach";
    const Value answers = readJsonFile(folder / "answers.json").value();
    ASSERT_EQ(answers.record().size(), 30U);
    for (const auto& [name, ticks] : answers.record()) {
        std::string marks;
        for (const Field& coin : ticks.record()) {
            marks += coin.value.isNull() ? '-' : '+';
        }
        EXPECT_EQ(marksOf(checked(loadLevel(folder / name).value().level, 20'000'000)), marks) << name;
    }
}

TEST(Verdicts, AReasonGivesTheFiguresThatADesignerCanChange) {
    EXPECT_THAT(checked(trailAt(180, 360)).targets[0].answer.reason,
                HasSubstr("the ledge is 64 px up; the jump rises 58.75"));

    Level level;
    put(level, "start", {50, 280});
    put(level, "platform", {0, 304, 200, 32});
    put(level, "platform", {500, 304, 400, 32});
    put(level, "goal", {800, 240, 48, 64});
    put(level, "coin", {600, 320});
    Level buried = level;
    put(buried, "platform", {520, 200, 160, 200});
    EXPECT_THAT(checked(level).finish.reason, HasSubstr("300 px across"));
    EXPECT_THAT(checked(buried).targets[0].answer.reason, HasSubstr("buried"));
}

TEST(Verdicts, AReasonNamesTheGapThatCutsTheWayOffAndNotTheLastLedge) {
    Level level;
    level.bounds.width = 3000;
    put(level, "start", {50, 280});
    put(level, "platform", {0, 304, 200, 32});
    for (int ledge = 0; ledge < 8; ++ledge) {
        put(level, "platform", {500.0 + 300 * ledge, 304, 200, 32});
    }
    put(level, "goal", {2700, 240, 48, 64});
    EXPECT_THAT(checked(level).finish.reason, HasSubstr("300 px across"));
}

TEST(Verdicts, AReasonBlamesHazardsWhereTheyAloneAreInTheWay) {
    Level level = trailLevel();
    put(level, "spikes", {640, -400, 32, 704});
    EXPECT_THAT(checked(level).targets[3].answer.reason, HasSubstr("spikes 12"));
}

TEST(Verdicts, AFinishWithAllCoinsTakesThemInAnOrderThatWorks) {
    // There is no way back up, so the far coin on top must come before the near one below.
    Level level;
    level.bounds = {0, 0, 1280, 640};
    put(level, "start", {200, 180});
    put(level, "platform", {160, 200, 1120, 32});
    put(level, "platform", {0, 600, 1280, 40});
    put(level, "coin", {100, 570});
    put(level, "coin", {1200, 170});
    put(level, "goal", {600, 536, 48, 64}, {{"needs_all_coins", true}});
    EXPECT_EQ(checked(level).finish.verdict, Verdict::Reachable);
}

TEST(Verdicts, AKindThatIsNotKnownForbidsUnreachable) {
    Level level = trailAt(180, 360);
    put(level, "jetpack", {100, 280, 16, 16});
    const Report report = checked(level, 200'000);
    EXPECT_EQ(marksOf(report), "????");
    EXPECT_EQ(report.finish.verdict, Verdict::Unknown);
}

TEST(Verdicts, ABudgetThatRunsOutOrACancelGivesUnknown) {
    const World world(trailLevel());
    EXPECT_EQ(marksOf(check(world, {.budget = {.steps = 10}})), "????");
    std::stop_source cancel;
    cancel.request_stop();
    EXPECT_EQ(check(world, {.budget = {.stop = cancel.get_token()}}).finish.verdict, Verdict::Unknown);
}

TEST(Verdicts, EarlierRoutesAreReusedButNeverTrusted) {
    const Report earlier = checked(trailLevel());
    const World weaker(trailAt(120, 410));
    const Report report = check(weaker, {.budget = {.steps = ampleSteps}, .earlier = &earlier});
    EXPECT_EQ(marksOf(report), "+++-");
    expectTrueRoutes(weaker, report);
    EXPECT_LT(check(World(trailLevel()), {.budget = {.steps = ampleSteps}, .earlier = &earlier}).steps, earlier.steps);
}

TEST(ElementTrials, EachIsFinishedThoughNotByJustRunning) {
    Replay running;
    running.add(Key::Right, 1200);
    for (const ElementTrial& trial : elementTrials()) {
        SCOPED_TRACE(trial.name);
        EXPECT_EQ(checked(trial.level).finish.verdict, Verdict::Reachable);
        if (!trial.twin) {
            EXPECT_GT(playBack(World(trial.level), running).deaths, 0);
        }
    }
}

TEST(ElementTrials, EachTwinIsProvedImpossible) {
    for (const ElementTrial& trial : elementTrials()) {
        if (trial.twin) {
            EXPECT_EQ(checked(*trial.twin).finish.verdict, Verdict::Unreachable) << trial.name;
        }
    }
}

} // namespace
} // namespace leapwright::test
