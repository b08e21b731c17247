#include "core/check/analysis.hpp"
#include "core/formats/io/paths.hpp"
#include "core/formats/native/level_file.hpp"
#include "core/formats/native/replay_file.hpp"
#include "core/pack/pack.hpp"
#include "core/pack/shipped.hpp"
#include "core/pack/timed_run.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/paths.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <map>

namespace leapwright::test {
namespace {

#ifdef NDEBUG
constexpr bool canAffordSearches = true;
#else
constexpr bool canAffordSearches = false;
#endif

const Budget levelBudget{.steps = 20'000'000};

struct ShippedLevel {
    Pack pack;
    PackEntry entry;

    friend std::ostream& operator<<(std::ostream& out, const ShippedLevel& level) { return out << level.entry.file; }
};

std::vector<ShippedLevel> shippedLevels() {
    std::vector<ShippedLevel> levels;
    for (const auto& file : shippedPacks(programFolder())) {
        const Pack pack = loadPack(file).value_or(Pack{});
        for (const PackEntry& entry : pack.levels) {
            levels.push_back({pack, entry});
        }
    }
    return levels;
}

TEST(ShippedPacks, BeginWithTrailAndHoldEveryLevelFile) {
    const auto levels = shippedLevels();
    ASSERT_FALSE(levels.empty());
    EXPECT_GE(levels[0].pack.levels.size(), 12U);
    EXPECT_EQ(fingerprintOf(World(loadPackLevel(levels[0].pack, levels[0].entry).value().level)),
              fingerprintOf(World(trailLevel())));
    EXPECT_EQ(std::ranges::count_if(std::filesystem::recursive_directory_iterator(sourceFolder() / "levels"),
                                    [](const auto& file) { return hasSuffix(file.path(), levelSuffix); }),
              std::ssize(levels));
}

class ShippedLevelTest : public testing::TestWithParam<ShippedLevel> {
protected:
    const std::filesystem::path file = GetParam().entry.file;
    const LoadedLevel loaded = loadPackLevel(GetParam().pack, GetParam().entry).value();
    const World world{loaded.level};
    const Replay replay = loadReplay(replayFileOf(file)).value();
};

TEST_P(ShippedLevelTest, IsAsTheEditorSavesIt) {
    EXPECT_EQ(loaded.warnings, std::vector<std::string>());
    EXPECT_EQ(writeLevelFile(loaded.level, file).value().bytes, readFile(file).value());
}

TEST_P(ShippedLevelTest, ItsReplayFinishesItWithEveryCoinAndNoDeath) {
    const RunState end = playBack(world, replay);
    EXPECT_EQ(end.status, RunStatus::Finished);
    EXPECT_EQ(end.progress->coins(), world.coinCount());
    EXPECT_EQ(end.deaths, 0);
}

TEST_P(ShippedLevelTest, TheCheckerReachesEverythingAndFindsNoTrap) {
    if (!canAffordSearches) {
        GTEST_SKIP() << "only in optimised builds";
    }
    const Report report = check(world, {.budget = levelBudget});
    EXPECT_EQ(report.finish.verdict, Verdict::Reachable);
    for (const Target& target : report.targets) {
        EXPECT_EQ(target.answer.verdict, Verdict::Reachable) << target.kind << ' ' << target.id;
    }
    for (const auto& problems : {report.problems, findTraps(world, levelBudget)}) {
        for (const Problem& problem : problems) {
            ADD_FAILURE() << problem.message;
        }
    }
}

TEST_P(ShippedLevelTest, NoJumpOfTheFirstPackHasUnderFourTicksOfSlack) {
    if (!canAffordSearches || GetParam().pack.title != "First Steps") {
        GTEST_SKIP() << "only for the first pack, in optimised builds";
    }
    const auto jumps = slackOf(world, replay, std::nullopt, levelBudget);
    EXPECT_FALSE(jumps.empty());
    for (const JumpSlack& jump : jumps) {
        EXPECT_GE(jump.slack(), 4) << "at tick " << jump.tick;
    }
}

TEST_P(ShippedLevelTest, WhatItIsAboutCannotBeSkipped) {
    if (!canAffordSearches) {
        GTEST_SKIP() << "only in optimised builds";
    }
    const std::map<std::string, std::string> lessons{
        {"03-treetops", "one_way"},    {"06-the-lookout", "ladder"},        {"07-spring-meadow", "spring"},
        {"08-the-millpond", "water"},  {"10-belt-and-braces", "conveyor"},  {"11-the-old-bridge", "crumbling"},
        {"12-ferry-crossing", "lift"}, {"01-red-then-blue", "timed_block"}, {"02-updraught", "boost"}};
    const auto lesson = lessons.find(baseNameOf(file));
    const auto finishOf = [](const Level& level) {
        return check(World(level), {.budget = levelBudget, .finishOnly = true}).finish.verdict;
    };
    Level untaught = loaded.level;
    loaded.level.objects.forEach([&](const Object& object) {
        if (object.kind == "key") {
            Level keyless = loaded.level;
            Object buried = object;
            buried.box.y = keyless.bounds.bottom() + 10'000;
            keyless.objects.put(buried);
            EXPECT_EQ(finishOf(keyless), Verdict::Unreachable) << "without key " << object.id;
        } else if (lesson != lessons.end() && object.kind == lesson->second) {
            untaught.objects.erase(std::array{object.id});
        }
    });
    EXPECT_EQ(finishOf(untaught), lesson != lessons.end() ? Verdict::Unreachable : Verdict::Reachable);
}

INSTANTIATE_TEST_SUITE_P(All, ShippedLevelTest, testing::ValuesIn(shippedLevels()), [](const auto& level) {
    std::string name = baseNameOf(level.param.entry.file);
    std::ranges::replace(name, '-', '_');
    return name;
});

} // namespace
} // namespace leapwright::test
