#include "core/feel/live_check.hpp"
#include "tests/support/levels.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <latch>

namespace leapwright {
namespace {

using namespace std::chrono_literals;
using Stage = Findings::Stage;

TEST(LatestJob, StopsTheRunningJobAndDropsThoseThatWaited) {
    std::vector<int> ran;
    std::latch began(1);
    std::latch allQueued(1);
    std::latch ended(1);
    LatestJob job;
    job.start([&](const std::stop_token& stop) {
        began.count_down();
        ran.push_back(waitOut(1h, stop) ? -1 : 1);
        allQueued.wait();
    });
    began.wait();
    job.start([&](const std::stop_token&) { ran.push_back(2); });
    job.start([&](const std::stop_token& stop) {
        ran.push_back(waitOut(1ms, stop) ? 3 : -3);
        ended.count_down();
    });
    allQueued.count_down();
    ended.wait();
    EXPECT_EQ(ran, (std::vector{1, 3}));
}

class LiveCheckTest : public testing::Test {
protected:
    Findings await(std::uint64_t request, Stage stage) {
        std::unique_lock lock(mutex);
        const auto wanted = [&](const Findings& one) { return one.request == request && one.stage == stage; };
        heard.wait(lock, [&] { return std::ranges::any_of(told, wanted); });
        return *std::ranges::find_if(told, wanted);
    }

    static LiveCheckOptions pausing(std::chrono::milliseconds pause) {
        return {.pause = pause, .checking = {.steps = 3'000'000}, .studying = {.steps = 300'000}};
    }

    std::mutex mutex;
    std::condition_variable heard;
    std::vector<Findings> told;
    LiveCheck live{[this](const Findings& findings) {
        const std::scoped_lock lock(mutex);
        told.push_back(findings);
        heard.notify_all();
    }};
};

TEST_F(LiveCheckTest, EachAnswerBelongsToItsSnapshotWhileTheLevelIsEdited) {
    Level level = test::trailLevel();
    std::map<std::uint64_t, double> jumps;
    for (int round = 0; round < 40; ++round) {
        level.tuning.jump = round % 2 == 0 ? 450 : 360;
        Object platform = *level.objects.find(4);
        platform.box.x += 0.25;
        level.objects.put(platform);
        const std::uint64_t request = live.submit(level, pausing(1h));
        jumps[request] = level.tuning.jump;
        if (round % 13 == 0) {
            await(request, Stage::Studying);
        }
    }
    const std::scoped_lock lock(mutex);
    EXPECT_TRUE(std::ranges::is_sorted(told, {}, &Findings::request));
    for (const Findings& findings : told) {
        const Verdict right = jumps[findings.request] == 450 ? Verdict::Reachable : Verdict::Unreachable;
        const Verdict verdict = findings.report->finish.verdict;
        EXPECT_TRUE(verdict == right || (verdict == Verdict::Unknown && findings.stage == Stage::Checking));
        EXPECT_FALSE(findings.route || findings.traps || findings.ranges[0]) << "a study began before the pause";
    }
}

TEST_F(LiveCheckTest, AKnownFinishIsFoundAgainWhenItsLevelComesBack) {
    const Level level = test::trailLevel();
    LiveCheckOptions offering = pausing(0ms);
    offering.finishedBy = Route(Replay{.holds = {{.ticks = 777}}}).then(check(World(level)).finish.route.replay());
    const auto ticksOfFinish = [&](const Level& checked, const LiveCheckOptions& options) {
        return await(live.submit(checked, options), Stage::Done).report->finish.route.ticks();
    };
    EXPECT_EQ(ticksOfFinish(level, offering), offering.finishedBy->ticks());
    Level faster = level;
    faster.tuning.speed = 330;
    EXPECT_NE(ticksOfFinish(faster, pausing(0ms)), offering.finishedBy->ticks());
    EXPECT_EQ(ticksOfFinish(level, pausing(0ms)), offering.finishedBy->ticks());
}

TEST_F(LiveCheckTest, StudiesFollowThePauseAndASliderKeepsItsOwnRange) {
    Level level = test::trailLevel();
    const Findings first = await(live.submit(level, pausing(0ms)), Stage::Done);
    EXPECT_EQ(first.route->run.last().status, RunStatus::Finished);
    EXPECT_FALSE(first.route->jumps.empty());
    EXPECT_EQ(playBack(*first.world, *first.fastest).status, RunStatus::Finished);
    EXPECT_TRUE(first.traps->empty());

    level.tuning.jump = 360;
    const Findings second = await(live.submit(level, pausing(0ms)), Stage::Done);
    EXPECT_FALSE(second.route);
    EXPECT_EQ(second.ranges[1], first.ranges[1]);
    EXPECT_FALSE(first.ranges[0]->holdsFor(level));
    EXPECT_TRUE(second.ranges[0]->holdsFor(level));
}

} // namespace
} // namespace leapwright
