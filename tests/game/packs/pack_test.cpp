#include "core/formats/native/tuning_file.hpp"
#include "core/pack/shipped.hpp"
#include "tests/game/short_pack.hpp"
#include "tests/support/paths.hpp"

namespace leapwright::test {
namespace {

TEST(Pack, SurvivesSavingAndMovingItsFolder) {
    const ScratchFolder scratch;
    Pack pack = saveStrolls(scratch / "here", {"b", "a"});
    pack.title = "\"Été\" <b>\n";
    pack.description = "Two strolls";
    pack.levels.push_back({pack.levels[0].file, "Cellar"});
    pack.extra = {{"author", "someone"}};
    ASSERT_TRUE(savePack(pack, scratch / "here/strolls.pack.json"));
    EXPECT_EQ(loadPack(scratch / "here/strolls.pack.json").value(), pack);

    std::filesystem::rename(scratch / "here", scratch / "there");
    const Pack moved = loadPack(scratch / "there/strolls.pack.json").value();
    EXPECT_EQ(loadPackLevel(moved, moved.levels[1]).value().level.name, "a");
}

TEST(Pack, FaultsAreNamedWithTheirPlace) {
    const ScratchFolder scratch;
    const std::pair<std::string, std::string> cases[] = {
        {R"("version": 2, "levels": [])", "later release"},
        {R"("version": 1, "levels": "a.level.json")", "must be a list"},
        {R"("version": 1, "levels": [7])", "a file's name"},
        {R"("version": 1, "levels": ["a.tmx", "./a.tmx"])", "twice"},
        {R"("version": 1, "title": 3, "levels": [])", "\"title\" must be text"},
    };
    for (const auto& [keys, cause] : cases) {
        ASSERT_TRUE(writeFile(scratch / "a.pack.json", "{\"format\": \"leapwright-pack\",\n" + keys + "}"));
        const auto pack = loadPack(scratch / "a.pack.json");
        ASSERT_FALSE(pack) << keys;
        EXPECT_NE(pack.error().cause.find(cause), std::string::npos) << pack.error().message();
        EXPECT_TRUE(pack.error().place.starts_with("line 2")) << pack.error().message();
    }
}

TEST(Pack, ItsTuningReplacesALevelsOwnButNotALinkedLevelsOverrides) {
    const ScratchFolder scratch;
    Pack pack = saveStrolls(scratch.path(), {"own", "linked"});
    pack.tuning = scratch / "fast.tuning.json";
    const Tuning fast{.speed = 300, .jump = 500};
    ASSERT_TRUE(saveTuning({.tuning = fast}, pack.tuning));
    Level linked = strollLevel("linked");
    linked.tuning = {.speed = 300, .jump = 333};
    linked.tuningLink = TuningLink{pack.tuning, fast, {"jump"}};
    ASSERT_TRUE(saveLevel(linked, pack.levels[1].file));

    EXPECT_EQ(loadPackLevel(pack, pack.levels[0]).value().level.tuning, fast);
    EXPECT_EQ(loadPackLevel(pack, pack.levels[1]).value().level.tuning, linked.tuning);
}

TEST(Pack, ShippedOnesAreFoundBesideAnInstalledProgram) {
    const ScratchFolder prefix;
    std::filesystem::create_directory(prefix / "bin");
    EXPECT_TRUE(shippedPacks(prefix / "bin").empty());

    const Pack pack = saveStrolls(prefix / "share/leapwright/levels/strolls", {"a"});
    ASSERT_EQ(shippedPacks(prefix / "bin").size(), 1U);
    EXPECT_TRUE(isShipped(pack.levels[0].file, prefix / "bin"));
    EXPECT_FALSE(isShipped(prefix / "share/leapwright/levels-of-mine/a.level.json", prefix / "bin"));
}

} // namespace
} // namespace leapwright::test
