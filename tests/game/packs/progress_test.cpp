#include "core/pack/progress_store.hpp"
#include "tests/game/short_pack.hpp"
#include "tests/support/paths.hpp"

namespace leapwright::test {
namespace {

TimedRun runOf(std::int64_t ticks, std::uint64_t fingerprint = 0xfedcba9876543210) {
    return {fingerprint, ticks, {ticks / 2}, {{{ticks, Key::Right | Key::Jump}}}};
}

PackProgress finishOf(const std::string& level, const TimedRun& run, int coins = 0) {
    return {.levels = {{level, {coins, run}}}};
}

TEST(SavedProgress, IsFoundAgainAndOnlyByItsOwnPack) {
    const ScratchFolder scratch;
    PackProgress gained = finishOf("één", runOf(100), 2);
    gained.speedrun = {runOf(120), runOf(80)};
    ASSERT_TRUE(ProgressStore(scratch / "new", "/a/levels.pack.json").add(gained));

    EXPECT_EQ(ProgressStore(scratch / "new", "/a/levels.pack.json").progress(), gained);
    EXPECT_TRUE(ProgressStore(scratch / "new", "/b/levels.pack.json").progress().empty());
}

TEST(SavedProgress, KeepsTheBestOfEachUntilTheLevelChanges) {
    PackProgress progress = finishOf("a", runOf(100, 1), 1);
    progress.absorb(finishOf("a", runOf(150, 1), 3));
    progress.absorb({.levels = {{"a", {}}}});
    EXPECT_EQ(progress, finishOf("a", runOf(100, 1), 3));

    EXPECT_EQ(progress.bestFor("a", 2), nullptr);
    progress.absorb(finishOf("a", runOf(150, 2)));
    EXPECT_EQ(progress.bestFor("a", 2)->ticks, 150);
}

TEST(SavedProgress, ASpeedrunLapsesWithAnyLevelOrTheirOrder) {
    PackProgress progress{.speedrun = {runOf(100, 1), runOf(100, 2)}};
    progress.absorb({.speedrun = {runOf(50, 1), runOf(151, 2)}});
    EXPECT_EQ(totalSeconds(progress.speedrunFor(std::array<std::uint64_t, 2>{1, 2})), 200.0 / 60);
    EXPECT_TRUE(progress.speedrunFor(std::array<std::uint64_t, 2>{2, 1}).empty());
    EXPECT_TRUE(progress.speedrunFor(std::array<std::uint64_t, 2>{1, 3}).empty());
}

TEST(SavedProgress, TwoWindowsLoseNothingOfEachOther) {
    const ScratchFolder scratch;
    ProgressStore one(scratch.path(), "pack");
    ProgressStore other(scratch.path(), "pack");
    ASSERT_TRUE(one.add(finishOf("a", runOf(100))));
    ASSERT_TRUE(other.add(finishOf("b", runOf(100))));
    EXPECT_EQ(ProgressStore(scratch.path(), "pack").progress().levels.size(), 2U);
}

TEST(SavedProgress, AWipeCanBeUndoneAfterARestartAndAnotherWipe) {
    const ScratchFolder scratch;
    ProgressStore store(scratch.path(), "pack");
    for (const char* level : {"a", "b"}) {
        ASSERT_TRUE(store.add(finishOf(level, runOf(100))));
        ASSERT_TRUE(store.wipe());
    }
    ProgressStore later(scratch.path(), "pack");
    EXPECT_TRUE(later.progress().empty());
    ASSERT_TRUE(later.add(finishOf("c", runOf(100))));
    ASSERT_TRUE(later.canUndoWipe());
    ASSERT_TRUE(later.undoWipe());
    EXPECT_EQ(later.progress().levels.size(), 3U);
    EXPECT_FALSE(later.canUndoWipe());
}

TEST(SavedProgress, ADamagedFileIsSetAsideNotOverwritten) {
    const ScratchFolder scratch;
    ProgressStore first(scratch.path(), "pack");
    ASSERT_TRUE(first.add(finishOf("a", runOf(100))));
    const std::string whole = readFile(first.file()).value();
    const auto with = [&](const std::string& part, const std::string& instead) {
        return std::string(whole).replace(whole.find(part), part.size(), instead);
    };
    std::map<std::filesystem::path, std::string> kept;
    for (const std::string& bytes :
         {whole.substr(0, 90), std::string(), with("\"RJ\"", "\"?\""), with("\"ticks\": 100", "\"ticks\": -1"),
          with("\"version\": 1", "\"version\": 2")}) {
        ASSERT_TRUE(writeFile(first.file(), bytes));
        ProgressStore store(scratch.path(), "pack");
        EXPECT_TRUE(store.progress().empty());
        ASSERT_TRUE(store.add(finishOf("b", runOf(100))));
        kept[store.takeDamage().value().keptAs] = bytes;
        EXPECT_FALSE(store.takeDamage());
    }
    EXPECT_EQ(kept.size(), 5U);
    for (const auto& [file, bytes] : kept) {
        EXPECT_EQ(readFile(file).value(), bytes);
    }
}

TEST(SavedProgress, WhatCouldNotBeSavedIsSavedWithTheNext) {
    const ScratchFolder scratch;
    ASSERT_TRUE(writeFile(scratch / "progress", "a file in the folder's way"));
    ProgressStore store(scratch / "progress", "pack");
    EXPECT_FALSE(store.add(finishOf("a", runOf(100))));
    std::filesystem::remove(scratch / "progress");
    ASSERT_TRUE(store.add(finishOf("b", runOf(100))));
    EXPECT_EQ(ProgressStore(scratch / "progress", "pack").progress().levels.size(), 2U);
}

TEST(Fingerprint, FollowsWhatPlayDependsOnAndNothingElse) {
    const auto after = [](const std::function<void(Level&)>& change) {
        Level level = strollLevel("a");
        change(level);
        return fingerprintOf(World(level));
    };
    const std::uint64_t plain = after([](Level&) {});
    EXPECT_EQ(after([](Level& level) { level.name = "b"; }), plain);
    EXPECT_EQ(after([](Level& level) { level.tuning.viewWidth = 800; }), plain);
    EXPECT_EQ(after([](Level& level) { put(level, "decoration", {0, 0, 8, 8}); }), plain);

    EXPECT_NE(after([](Level& level) { level.tuning.jump = 451; }), plain);
    EXPECT_NE(after([](Level& level) { level.edges.sides = Edge::Wrap; }), plain);
    EXPECT_NE(after([](Level& level) { level.objects.put({3, "coin", {141, 288}}); }), plain);
    EXPECT_NE(after([](Level& level) {
                  level.tilesets.push_back(std::make_shared<Tileset>(builtInTerrain(1, {32, 32})));
                  level.layers.push_back({.id = 1, .type = LayerType::Tiles});
                  level.layers.back().tiles.set(std::array{PlacedTile{{3, 3}, {2}}});
              }),
              plain);
}

TEST(Splits, WhatIsTakenAgainAfterADeathMakesNone) {
    SplitTaker taker;
    const Event coin{.type = EventType::Used, .id = 3, .kind = "coin"};
    EXPECT_TRUE(taker.note(coin, 10));
    EXPECT_FALSE(taker.note({.type = EventType::Used, .id = 4, .kind = "spring"}, 20));
    EXPECT_FALSE(taker.note(coin, 30));
    EXPECT_TRUE(taker.note({.type = EventType::Used, .id = 5, .kind = "key"}, 40));
    EXPECT_EQ(taker.splits(), (std::vector<std::int64_t>{10, 40}));
}

} // namespace
} // namespace leapwright::test
