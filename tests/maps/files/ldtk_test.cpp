#include "tests/maps/files/map_test.hpp"

namespace leapwright::test {
namespace {

using Ldtk = MapTest;

TEST_F(Ldtk, ValuesCollideAndTilesAreOnlyArt) {
    const Level level = open("tower.ldtk");
    EXPECT_EQ(level.name, "Foot");
    EXPECT_EQ(level.bounds, (Box{0, 0, 128, 64}));
    EXPECT_EQ(roleAt(level, "Collisions", {0, 3}), Role::Solid);
    EXPECT_EQ(roleAt(level, "Collisions", {7, 1}), Role::Ladder);
    EXPECT_EQ(roleAt(level, "Collisions tiles", {0, 3}), Role::Decoration);
    EXPECT_FALSE(layerNamed(level, "Collisions").visible);
    EXPECT_EQ(level.layers.back().name, "Entities") << "LDtk lists the top layer first";
}

TEST_F(Ldtk, TilesThatShareACellKeepTheirOrderAndFlips) {
    const Level level = open("tower.ldtk");
    const Tile upper = layerNamed(level, "Collisions tiles 2").tiles.at({0, 3});
    EXPECT_EQ(level.sourceOf(layerNamed(level, "Collisions tiles").tiles.at({0, 3})).index, 1);
    EXPECT_EQ(level.sourceOf(upper).index, 0);
    EXPECT_TRUE(upper.has(Tile::flipY));
    EXPECT_TRUE(layerNamed(level, "Collisions tiles").tiles.at({1, 3}).has(Tile::flipX));
}

TEST_F(Ldtk, EachLayerKeepsItsOwnGridThroughTiled) {
    const Level level = through(open("tower.ldtk"), "tower.tmx");
    EXPECT_EQ(layerNamed(level, "Fine").boxOf({1, 5}), (Box{10, 40, 8, 8}));
    EXPECT_FALSE(layerNamed(level, "Fine").tiles.at({1, 5}).empty());
    EXPECT_EQ(layerNamed(level, "Collisions").cellSize, (Vec2{16, 16}));
    EXPECT_EQ(roleAt(level, "Collisions", {7, 1}), Role::Ladder);
}

TEST_F(Ldtk, AResizedEntityKeepsItsPlaceAndFieldsThroughTiled) {
    const Level source = open("tower.ldtk");
    for (const Level& level : {source, through(source, "tower.tmx"), through(source, "tower.tmj")}) {
        const Object zone = firstOfKind(level, "Zone");
        EXPECT_EQ(zone.box, (Box{16, 8, 96, 32}));
        EXPECT_EQ(zone.fields["properties"], Value(Record{{"pace", 3},
                                                          {"hue", "#112233"},
                                                          {"owner", firstOfKind(level, "start").id},
                                                          {"loot", List{"rope", "map"}},
                                                          {"goal", {}},
                                                          {"iid", "b"}}));
        EXPECT_EQ(firstOfKind(level, "coin").box.corner(), (Vec2{104, 24}));
    }
    EXPECT_THAT(read("tower.tmx"), HasSubstr(R"(name="pace" type="float" value="3")"));
    EXPECT_THAT(read("tower.tmx"), HasSubstr(R"(name="hue" type="color")"));
}

TEST_F(Ldtk, LevelsAreFoundInAnyWorldAndInTheirOwnFiles) {
    EXPECT_THAT(must(loadLevel(folder / "tower.ldtk")).levelNames, testing::ElementsAre("Over/Foot", "Under/Cellar"));
    for (const char* name : {"Cellar", "Under/Cellar"}) {
        const Level level = open("tower.ldtk", {.levelName = name});
        EXPECT_EQ(roleAt(level, "Collisions", {2, 3}), Role::Solid);
        EXPECT_TRUE(layerNamed(level, "Collisions").visible) << "it has no other art";
    }
}

TEST_F(Ldtk, BadProjectsAreRefused) {
    const std::string project = read("tower.ldtk");
    EXPECT_THAT(refusalOf(project, {.levelName = "Over/Fot"}), HasSubstr(R"(did you mean "Over/Foot"?)"));
    EXPECT_THAT(refusalOf(replaced(project, "parts/cellar", "gone"), {.levelName = "Cellar"}), HasSubstr("gone.ldtkl"));
    EXPECT_THAT(refusalOf(replaced(project, "\"__cWid\": 8", "\"__cWid\": 9")),
                HasSubstr(R"(layer "Collisions": there are 32 tiles)"));
    EXPECT_THAT(refusalOf(replaced(project, "16, \"__cHei\": 8", "90000, \"__cHei\": 90000")),
                HasSubstr("past the limit"));
    EXPECT_THAT(refusalOf(replaced(project, "[0.5, 1]", "[null, 1]")),
                HasSubstr(R"(entity 1: "__pivot" must be two numbers)"));
    EXPECT_THAT(refusalOf(replaced(project, R"("f": 1)", R"("f": "1")")), HasSubstr(R"(tile 2: "f" must be a number)"));
    EXPECT_THAT(refusalOf(read("parts/cellar.ldtkl")), HasSubstr("open the project"));
}

} // namespace
} // namespace leapwright::test
