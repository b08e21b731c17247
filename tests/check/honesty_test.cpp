#include "core/check/bound/bound.hpp"
#include "tests/check/checking.hpp"
#include "tests/support/random_levels.hpp"
#include "tests/support/seeds.hpp"

#include <set>

namespace leapwright::test {
namespace {

/// Plays at random, going on from states that earlier runs came to, and calls `visit` with each living state.
template <class Visit>
void roam(const World& world, Dice& dice, Visit visit) {
    std::vector<RunState> camps{beginRun(world)};
    std::set<std::pair<int, int>> squares;
    for (int run = 0; run < 40; ++run) {
        playBack(world, RunState(dice.among(camps)), randomKeys(dice, 150), [&](const RunState& state) {
            if (state.status == RunStatus::Dead) {
                return;
            }
            visit(state);
            const Vec2 square = state.player.position / 48;
            if (state.status == RunStatus::Playing && squares.emplace(square.x, square.y).second) {
                camps.push_back(state);
            }
        });
    }
}

TEST(Honesty, RandomPlayNeverLeavesTheBound) {
    int complete = 0;
    for (const int seed : seeds(40)) {
        Dice dice(seed);
        const World world(randomLevel(dice, seed % 10));
        Meter meter({.steps = 2'000'000});
        const Bound bound = boundOf(world, takeCensus(world, meter), meter, {.fine = seed % 2 == 0, .wantReach = true});
        if (!bound.isComplete) {
            continue;
        }
        ++complete;
        bool hasLeft = false;
        roam(world, dice, [&](const RunState& state) {
            const Vec2 place = state.player.position;
            const auto holds = [&](const Box& box) { return box.grown(1e-6).contains(place); };
            // The bound ends at a goal, and begins outside the solid that a start is buried in.
            const bool isExempt = state.status == RunStatus::Finished || state.teleported;
            if (!isExempt && !hasLeft && std::ranges::none_of(bound.reach, holds)) {
                hasLeft = true;
                ADD_FAILURE() << "seed " << seed << ": at " << place.x << ", " << place.y;
            }
        });
    }
    EXPECT_GT(complete, 15);
}

TEST(Honesty, RandomPlayNeverReachesWhatWasCalledUnreachable) {
    std::ptrdiff_t refuted = 0;
    for (const int seed : seeds(40)) {
        SCOPED_TRACE(testing::Message() << "seed " << seed);
        Dice dice(1'000'000 + seed);
        const Level level = randomLevel(dice, seed % 10);
        const Report report = checked(level, 300'000);
        refuted += std::ranges::count(marksOf(report), '-');
        std::set<ObjectId> taken;
        bool hasFinished = false;
        roam(World(level), dice, [&](const RunState& state) {
            for (const Progress::Mark& mark : state.progress->marks()) {
                taken.insert(mark.id);
            }
            hasFinished = hasFinished || state.status == RunStatus::Finished;
        });
        EXPECT_FALSE(hasFinished && report.finish.verdict == Verdict::Unreachable);
        for (const Target& target : report.targets) {
            EXPECT_FALSE(taken.contains(target.id) && target.answer.verdict == Verdict::Unreachable) << target.id;
        }
    }
    EXPECT_GT(refuted, 40);
}

} // namespace
} // namespace leapwright::test
