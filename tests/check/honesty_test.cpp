#include "core/check/bound/second_look.hpp"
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

struct Haul {
    std::set<ObjectId> ids;
    bool hasFinished = false;
};

Haul takenByRoaming(const World& world, Dice& dice) {
    Haul haul;
    std::shared_ptr<const Progress> last;
    roam(world, dice, [&](const RunState& state) {
        if (std::exchange(last, state.progress) != state.progress) {
            std::ranges::transform(last->marks(), std::inserter(haul.ids, haul.ids.end()), &Progress::Mark::id);
        }
        haul.hasFinished = haul.hasFinished || state.status == RunStatus::Finished;
    });
    return haul;
}

TEST(Honesty, RandomPlayNeverLeavesTheBound) {
    int complete = 0;
    for (const int seed : seeds(40)) {
        Dice dice(seed);
        const World world(randomLevel(dice, seed % 10));
        Meter meter({.steps = 600'000});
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
    EXPECT_GE(complete, std::ssize(seeds(8)));
}

TEST(Honesty, RandomPlayNeverTakesWhatInertiaIsSaidToForbid) {
    int looks = 0;
    for (const int seed : seeds(20)) {
        Dice dice(2'000'000 + seed);
        Level level = randomLevel(dice, seed % 6);
        level.tuning.airAcceleration = level.tuning.airBraking = level.tuning.speed * dice.in({2, 12});
        const World world(level);
        Meter meter({.steps = 1'000'000});
        const Census census = takeCensus(world, meter);
        const Bound bound = boundOf(world, census, meter, {.fine = true});
        std::set<ObjectId> all;
        for (const auto& [id, node] : bound.targets) {
            all.insert(id);
        }
        if (!bound.isComplete) {
            continue;
        }
        const auto refuted = refutedByInertia(world, census, bound, std::vector<bool>(bound.nodes.size()), all, meter);
        looks += refuted ? 1 : 0;
        for (const ObjectId id : takenByRoaming(world, dice).ids) {
            EXPECT_FALSE(refuted && refuted->contains(id)) << "seed " << seed << ", object " << id;
        }
    }
    EXPECT_GE(looks, std::ssize(seeds(20)) / 5);
}

TEST(Honesty, RandomPlayNeverReachesWhatWasCalledUnreachable) {
    std::ptrdiff_t refuted = 0;
    for (const int seed : seeds(40)) {
        SCOPED_TRACE(testing::Message() << "seed " << seed);
        Dice dice(1'000'000 + seed);
        const Level level = randomLevel(dice, seed % 10);
        const Report report = checked(level, 300'000);
        refuted += std::ranges::count(marksOf(report), '-');
        const auto [taken, hasFinished] = takenByRoaming(World(level), dice);
        EXPECT_FALSE(hasFinished && report.finish.verdict == Verdict::Unreachable);
        for (const Target& target : report.targets) {
            EXPECT_FALSE(taken.contains(target.id) && target.answer.verdict == Verdict::Unreachable) << target.id;
        }
    }
    EXPECT_GE(refuted, std::ssize(seeds(20)));
}

} // namespace
} // namespace leapwright::test
