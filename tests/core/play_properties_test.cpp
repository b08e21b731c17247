#include "core/movement/obstacle.hpp"
#include "core/play/surroundings.hpp"
#include "tests/core/runner.hpp"
#include "tests/support/random_levels.hpp"
#include "tests/support/seeds.hpp"

#include <gtest/gtest.h>

namespace leapwright::test {
namespace {

std::vector<Object> platformsOf(const Level& level) {
    std::vector<Object> platforms;
    level.objects.forEach([&](const Object& object) {
        if (object.kind == "platform") {
            platforms.push_back(object);
        }
    });
    return platforms;
}

bool isInsideASolid(const World& world, const RunState& state) {
    Surroundings around(world);
    around.gather(state.moment(world), boxOf(world, state.player));
    return std::ranges::any_of(around.surfaces(), [&](const Surface& surface) {
        return Obstacle(surface, world.physics().halfSize).holds(state.player.position);
    });
}

TEST(RandomPlay, NeverEndsATickInsideASolid) {
    for (const int seed : seeds(150)) {
        Dice dice(seed);
        const World world(randomLevel(dice, seed % 12));
        playBack(world, beginRun(world), randomKeys(dice, 600), [&](const RunState& state) {
            // A portal or a save point may lie in a solid, which the next tick mends.
            if (state.status == RunStatus::Playing && !state.teleported && !HasFailure()) {
                EXPECT_FALSE(isInsideASolid(world, state)) << "seed " << seed << ", tick " << state.ticks;
            }
        });
    }
}

TEST(RandomPlay, SplittingBoxesChangesNothing) {
    for (const int seed : seeds(100)) {
        Dice dice(seed);
        const Level whole = randomLevel(dice, seed % 12);
        Level split = whole;
        for (Object platform : platformsOf(whole)) {
            const Box box = platform.box;
            // Only whole pixels add up to the very same edges again.
            if (box.x != std::round(box.x) || box.y != std::round(box.y) || box.width != std::round(box.width) ||
                box.height != std::round(box.height)) {
                continue;
            }
            Box rest = box;
            if (dice.chance(0.5)) {
                platform.box.width = 1 + dice.upTo(box.width - 2);
                rest = Box::fromEdges(platform.box.right(), box.top(), box.right(), box.bottom());
            } else {
                platform.box.height = 1 + dice.upTo(box.height - 2);
                rest = Box::fromEdges(box.left(), platform.box.bottom(), box.right(), box.bottom());
            }
            split.objects.put(platform);
            put(split, "platform", rest, platform.fields);
        }
        const Replay keys = randomKeys(dice, 600);
        EXPECT_EQ(simulate(World(split), keys).hash(), simulate(World(whole), keys).hash()) << "seed " << seed;
    }
}

TEST(RandomPlay, ShufflingBoxesChangesNothing) {
    for (const int seed : seeds(100)) {
        Dice dice(seed);
        const Level level = randomLevel(dice, seed % 12);
        std::vector<Object> platforms = platformsOf(level);
        for (Object& platform : platforms) {
            std::swap(platform.id, dice.among(platforms).id);
        }
        Level shuffled = level;
        shuffled.objects.put(platforms);
        const Replay keys = randomKeys(dice, 600);
        EXPECT_EQ(simulate(World(shuffled), keys).hash(), simulate(World(level), keys).hash()) << "seed " << seed;
    }
}

TEST(RandomPlay, RememberingTheNeighbourhoodChangesNothing) {
    for (const int seed : seeds(100)) {
        Dice dice(seed);
        const World world(randomLevel(dice, seed % 12));
        Stepper stepper(world);
        RunState remembering = beginRun(world);
        RunState afresh = remembering;
        for (const Hold& hold : randomKeys(dice, 600).holds) {
            for (std::int64_t tick = 0; tick < hold.ticks; ++tick) {
                stepper.step(remembering, hold.keys);
                step(world, afresh, hold.keys);
            }
            ASSERT_EQ(remembering.player.position, afresh.player.position) << "seed " << seed;
            ASSERT_EQ(remembering.deaths, afresh.deaths) << "seed " << seed;
        }
    }
}

TEST(RandomPlay, AWorldThatFollowedEditsPlaysLikeAFreshOne) {
    for (const int seed : seeds(60)) {
        Dice dice(seed);
        const World before(randomLevel(dice, 8));
        Level edited = before.level();
        for (const Object* object : before.level().objects.inOrder()) {
            if (Object moved = *object; dice.chance(0.3)) {
                moved.box = moved.box.moved({dice.in({-200, 200}), dice.in({-50, 50})});
                edited.objects.put(moved);
            } else if (dice.chance(0.1)) {
                edited.objects.erase(std::span(&object->id, 1));
            }
        }
        put(edited, "coin", {100, 420});
        const Replay keys = randomKeys(dice, 600);
        const World followed(edited, before);
        EXPECT_EQ(simulate(followed, keys).hash(), simulate(World(edited), keys).hash()) << "seed " << seed;
        EXPECT_EQ(followed.coinCount(), World(edited).coinCount());
    }
}

// CI runs this under g++ optimised and under clang unoptimised.
TEST(Determinism, RunsHaveTheSameBitsInEveryBuild) {
    std::uint64_t onTrail = 0;
    for (const Preset& preset : presets()) {
        Dice dice(1);
        Level level = trailLevel();
        level.tuning = preset.tuning;
        onTrail = onTrail * 31 + simulate(World(level), randomKeys(dice, 2000)).hash();
    }
    EXPECT_EQ(onTrail, 6311925418244688741U);

    std::uint64_t amongElements = 0;
    for (int seed = 0; seed < 60; ++seed) {
        Dice dice(seed);
        const World world(randomLevel(dice, 12));
        amongElements = amongElements * 31 + simulate(world, randomKeys(dice, 500)).hash();
    }
    EXPECT_EQ(amongElements, 29758794525945799U);
}

} // namespace
} // namespace leapwright::test
