#include "core/formats/formats.hpp"
#include "core/formats/json/json_reader.hpp"
#include "core/formats/native/level_file.hpp"
#include "tests/formats/samples.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/paths.hpp"

#include <boost/algorithm/string/split.hpp>
#include <gmock/gmock.h>
#include <rapidcheck.h>

namespace leapwright {
namespace {

using test::levelText;
using testing::HasSubstr;

Result<LoadedLevel> typedLevel(std::string text, const LoadOptions& options = {}) {
    return readLevelBytes(std::move(text), "a.level.json", options);
}

std::string levelFault(std::string text) {
    const auto loaded = typedLevel(std::move(text));
    return loaded ? "no fault" : loaded.error().message();
}

int changedLines(const Level& before, const Level& after) {
    std::array<std::vector<std::string>, 2> lines;
    boost::split(lines[0], levelToText(before), [](char c) { return c == '\n'; });
    boost::split(lines[1], levelToText(after), [](char c) { return c == '\n'; });
    return std::ranges::count_if(lines[1], [&](const auto& line) { return !std::ranges::contains(lines[0], line); });
}

TEST(LevelFile, EverythingComesBackAndSavesToTheSameBytes) {
    const test::ScratchFolder folder;
    const Level level = test::fullLevel(folder.path());
    ASSERT_TRUE(saveLevel(level, folder / "a.level.json"));
    const auto loaded = loadLevel(folder / "a.level.json");
    ASSERT_TRUE(loaded) << loaded.error().message();
    EXPECT_EQ(loaded->level, level);
    ASSERT_TRUE(saveLevel(loaded->level, folder / "no suffix"));
    EXPECT_EQ(readFile(folder / "a.level.json").value(), readFile(folder / "no suffix").value());
    EXPECT_EQ(loadLevel(folder / "no suffix")->format, &levelFormat());
    EXPECT_EQ(levelFromText(levelToText(level)).value(), level);
}

TEST(LevelFile, ImagePathsFollowTheFileAndMissingOnesAreNamedOnce) {
    const test::ScratchFolder folder;
    const Level level = test::fullLevel(folder.path());
    std::filesystem::create_directory(folder / "deep");
    ASSERT_TRUE(saveLevel(level, folder / "deep/a.level.json"));
    EXPECT_THAT(readFile(folder / "deep/a.level.json").value(), HasSubstr("\"../art/sky.png\""));
    const auto loaded = loadLevel(folder / "deep/a.level.json").value();
    EXPECT_EQ(loaded.level.art, level.art);
    EXPECT_THAT(loaded.warnings, testing::Contains(HasSubstr("sky.png")).Times(1));
}

TEST(LevelFile, ALinkedFolderDoesNotLengthenPaths) {
    const test::ScratchFolder folder;
    std::filesystem::create_directory(folder / "real");
    std::filesystem::create_directory_symlink("real", folder / "alias");
    const Level level{.art = {.hero = {folder / "alias/hero.png"}}};
    EXPECT_THAT(writeLevelFile(level, folder / "alias/a.level.json").value().bytes, HasSubstr("\"hero.png\""));
}

TEST(LevelFile, AnEditChangesOneLine) {
    const Level before = test::fullLevel("/art");
    Level moved = before;
    Object platform = *moved.objects.find(3);
    platform.box.x += 16;
    moved.objects.put(platform);
    EXPECT_EQ(changedLines(before, moved), 1);

    Level painted = before;
    painted.findLayer(5)->tiles.set(std::vector<PlacedTile>{{{-100, 7}, {3}}});
    EXPECT_EQ(changedLines(before, painted), 1);
}

TEST(LevelFile, AnyTilesComeBack) {
    EXPECT_TRUE(rc::check([](const std::vector<std::tuple<std::int8_t, std::int8_t, bool, bool>>& strokes) {
        Level level;
        level.layers.push_back({.id = 1, .type = LayerType::Tiles});
        for (const auto& [x, y, wide, flipped] : strokes) {
            const std::vector<Tile> row(wide ? 40 : 1, Tile{flipped ? 7 | Tile::flipX : 7});
            level.layers[1].tiles.set({x, y / 2, static_cast<int>(row.size()), 1}, row);
        }
        RC_ASSERT(levelFromText(levelToText(level)).value() == level);
    }));
}

TEST(LevelFile, UnknownKeysSurviveAtEveryDepth) {
    const std::string text =
        levelText(R"({"id": 1, "kind": "coin", "x": 0, "y": 0, "width": 9, "u1": {"a": [null]}})", R"(
        "u2": 1, "art": {"u3": 1, "hero": {"file": "h.png", "u4": 1}}, "edges": {"u5": 1},
        "kinds": [{"name": "k", "u6": 1, "properties": [{"name": "p", "type": "text", "u7": 1}]}],
        "tilesets": [{"first_tile": 1, "tile_width": 8, "tile_height": 8, "u8": 1, "tiles": [{"index": 0, "u9": 1}]}],)");
    const std::string saved = levelToText(typedLevel(text).value().level);
    for (const char digit : std::string_view("123456789")) {
        EXPECT_THAT(saved, HasSubstr(std::string("\"u") + digit));
    }
    EXPECT_THAT(saved, HasSubstr("\"width\": 9"));
    EXPECT_EQ(levelToText(levelFromText(saved).value()), saved);
}

TEST(LevelFile, KeepsTheOrderOfLinesAndNeverReusesAnId) {
    Level level =
        typedLevel(
            levelText(R"({"id": 9.0, "kind": "coin", "x": 1e2, "y": 0}, {"y": 0, "x": 0, "kind": "coin", "id": 2})",
                      R"("next_id": 3,)"))
            .value()
            .level;
    EXPECT_EQ(level.objects.inOrder().front()->box.x, 100);
    level.objects.erase(std::array<ObjectId, 1>{9});
    EXPECT_EQ(levelFromText(levelToText(level))->add({.kind = "coin"}), 10);
}

TEST(LevelFile, MakesTheLayersThatObjectsMention) {
    const Level level = typedLevel(levelText(R"({"id": 1, "kind": "coin", "x": 0, "y": 0, "layer": "Front"},
        {"id": 2, "kind": "coin", "x": 0, "y": 0, "layer": 1}, {"id": 3, "kind": "coin", "x": 0, "y": 0})"))
                            .value()
                            .level;
    EXPECT_EQ(level.findLayer(level.objects.find(1)->layer)->name, "Front");
    EXPECT_EQ(level.findLayer(1)->name, "Layer 1");
    EXPECT_EQ(level.findLayer(level.objects.find(3)->layer)->name, "Objects");
}

TEST(LevelFile, RepeatedIdsAreRefusedOrRenumbered) {
    const std::string text = levelText(
        "{\"id\": 4, \"kind\": \"coin\", \"x\": 1, \"y\": 0},\n{\"id\": 4, \"kind\": \"coin\", \"x\": 2, \"y\": 0}");
    EXPECT_TRUE(isDuplicateId(typedLevel(text).error()));
    EXPECT_EQ(typedLevel(text).error().place, "line 4, column 8");
    const LoadedLevel mended = typedLevel(text, {.renumberDuplicates = true}).value();
    EXPECT_EQ(mended.level.objects.find(4)->box.x, 1);
    EXPECT_EQ(mended.level.objects.find(5)->box.x, 2);
    EXPECT_EQ(mended.warnings.size(), 1U);
}

TEST(LevelFile, FaultsNameThePlaceAndTheCause) {
    EXPECT_THAT(levelFault("[1, 2]"), HasSubstr("not a level file"));
    EXPECT_THAT(levelFault(R"({"objects": [{"new": 1}], "format": "leapwright-level", "version": 2})"),
                HasSubstr("later release"));
    EXPECT_THAT(levelFault(R"({"format": "leapwright-level", "version": 1})"), HasSubstr("\"bounds\" is missing"));
    EXPECT_THAT(
        levelFault(levelText(R"({"id": 1, "kind": "platform", "x": 0, "y": 0, "width": -5, "height": 1})")),
        HasSubstr(
            "a.level.json: line 3, column 56: platform 1: \"width\" must be a number from 0 to 10000000, not -5"));
    EXPECT_THAT(levelFault(levelText(R"({"id": 1, "kind": "platform", "x": 0, "y": 0})")),
                HasSubstr("\"width\" is missing"));
    EXPECT_THAT(levelFault(levelText(R"({"id": 1.5, "kind": "coin", "x": 0, "y": 0})")), HasSubstr("whole number"));
    EXPECT_THAT(levelFault(levelText(R"({"id": 1, "kind": "coin", "x": 0, "y": 0, "rotation": "90"})")),
                HasSubstr("coin 1: \"rotation\" must be a number"));
    EXPECT_THAT(
        levelFault(
            R"({"format": "leapwright-level", "version": 1, "bounds": {"x": 0, "y": 0, "width": 0, "height": 9}})"),
        HasSubstr("more than 0"));
    EXPECT_THAT(levelFault(levelText("7")), HasSubstr("list of records"));
    EXPECT_THAT(
        levelFault(levelText(R"({"id": 1, "kind": "door", "x": 0, "y": 0, "width": 9, "height": 9, "key": 8})")),
        HasSubstr("line 3, column 1: door 1"));
    EXPECT_THAT(levelFault(levelText("", R"("tuning": {"jmup": 1},)")), HasSubstr("did you mean \"jump\""));
    EXPECT_THAT(levelFault(levelText("", R"("layers": [{"id": 1, "type": "tiles"}, {"id": 1, "type": "tiles"}],)")),
                HasSubstr("two layers"));
}

TEST(LevelFile, TilesStayWithinTheLimits) {
    const auto rowFault = [](const std::string& rows) {
        return levelFault(levelText("", R"("layers": [{"id": 1, "type": "tiles", "rows": [)" + rows + "]}],"));
    };
    EXPECT_THAT(rowFault(R"([0, 0, "1 two"])"), HasSubstr("not \"two\""));
    EXPECT_THAT(rowFault(R"([0, 0, "1*4000000000"])"), HasSubstr("past the limit"));
    EXPECT_THAT(rowFault(R"([0, 1e9, "1"])"), HasSubstr("cells of zero"));
    EXPECT_THAT(rowFault(R"([0, 0, "1*1000000"], [0, 32, "1*1000000"], [0, 64, "1*1000000"])"),
                HasSubstr("more than the limit"));
}

TEST(LevelFile, WhatCouldNotBeOpenedAgainIsNotSaved) {
    Level level;
    test::put(level, "coin", {2 * coordinateLimit, 0, 0, 0});
    EXPECT_THAT(writeLevelFile(level, "a").error().cause, HasSubstr("coin 1: \"x\""));
    EXPECT_THAT(writeLevelFile({.cellSize = -1}, "a").error().cause, HasSubstr("cell_size"));
}

TEST(LevelFile, AnUnknownKindGetsAWarningUnlessTheLevelDefinesIt) {
    const std::string_view object = R"({"id": 1, "kind": "Coin", "x": 0, "y": 0})";
    EXPECT_THAT(typedLevel(levelText(object))->warnings, testing::ElementsAre(HasSubstr("did you mean \"coin\"")));
    EXPECT_THAT(typedLevel(levelText(object, R"("kinds": [{"name": "Coin"}],)"))->warnings, testing::IsEmpty());
}

TEST(LevelFile, ASlipInAKeyGetsAWarningButAKeyOfOnesOwnDoesNot) {
    const auto warningsFor = [](std::string_view objectKey, std::string_view levelKey) {
        const auto goal = fmt::format(
            R"({{"id": 1, "kind": "goal", "x": 0, "y": 0, "width": 9, "height": 9, "{}": true}})", objectKey);
        return typedLevel(levelText(goal, fmt::format(R"("{}": {{}},)", levelKey)))->warnings;
    };
    EXPECT_THAT(warningsFor("need_all_coins", "tunning"),
                testing::ElementsAre(HasSubstr("\"tuning\"?"), HasSubstr("\"needs_all_coins\"?")));
    EXPECT_THAT(warningsFor("music", "notes"), testing::IsEmpty());
}

TEST(LevelFile, CommentsGetAWarningButSlashesInTextDoNot) {
    EXPECT_EQ(typedLevel(levelText("// none yet"))->warnings.size(), 1U);
    EXPECT_EQ(typedLevel(levelText("", R"("name": "a//b",)"))->warnings.size(), 0U);
}

TEST(LevelFile, AnyCutOrChangedByteGivesALevelOrAnError) {
    const std::string whole = levelToText(test::fullLevel("/art"));
    EXPECT_TRUE(rc::check([&](char byte) {
        const auto at = *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, whole.size() - 1));
        RC_ASSERT(!typedLevel(whole.substr(0, at)));
        const auto changed = typedLevel(std::string(whole).replace(at, 1, 1, byte));
        RC_ASSERT((changed ? writeLevelFile(changed->level, "a").has_value() : !changed.error().place.empty()));
    }));
}

} // namespace
} // namespace leapwright
