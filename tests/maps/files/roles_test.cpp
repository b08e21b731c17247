#include "tests/maps/files/map_test.hpp"

namespace leapwright::test {
namespace {

using MapRoles = MapTest;

std::string objectLayer(std::string_view name, std::string_view objects) {
    return fmt::format(R"(<objectgroup name="{}">{}</objectgroup>)", name, objects);
}

constexpr std::string_view upperRow = "0,0,0,0,2,2,0,0,0,0,0,0";
constexpr std::string_view floorBox = R"(<object id="1" y="32" width="64" height="16"/>)";

TEST_F(MapRoles, NamesAreMatchedWordByWord) {
    const std::pair<const char*, const char*> cases[] = {
        {"mainPlayer", "start"},  {"CoinEntity", "coin"},    {"Player Death Zones", "spikes"},
        {"NEXT_LEVEL", "goal"},   {"one-way 12", "one_way"}, {"EnemySpawn", "area"},
        {"window", "area"},       {"Ladders", "ladder"},     {"static", "area"},
        {"playerspawn", "start"}, {"coinlayer", "coin"},     {"Colisiones", "platform"},
        {"oneway", "one_way"},    {"starfish", "area"}};
    for (const auto& [name, kind] : cases) {
        const auto object = fmt::format(R"(<object id="1" name="{}" width="8" height="8"/>)", name);
        EXPECT_EQ(objectOf(importText(tmx(csvLayer("Ground") + objectLayer("Things", object))).loaded.level, 1).kind,
                  kind)
            << name;
    }
}

TEST_F(MapRoles, PlatformsAreOneWayOnlyBesideOtherGround) {
    EXPECT_EQ(roleAt(importText(tmx(csvLayer("Platforms"))).loaded.level, "Platforms", {0, 2}), Role::Solid);
    EXPECT_EQ(roleAt(importText(tmx(csvLayer("Terrain") + csvLayer("Platforms", upperRow))).loaded.level, "Platforms",
                     {0, 1}),
              Role::OneWay);
}

TEST_F(MapRoles, GroundIsOnlyArtWhereACollisionLayerCoversIt) {
    const auto groundWith = [&](std::string_view shape) {
        return roleAt(importText(tmx(csvLayer("Ground") + objectLayer("Collision", shape))).loaded.level, "Ground",
                      {0, 2});
    };
    EXPECT_EQ(groundWith(floorBox), Role::Decoration);
    EXPECT_EQ(groundWith(R"(<object x="-100" width="90" height="500"/>)"), Role::Solid);
}

TEST_F(MapRoles, AMapThatMarksNothingStillHasGround) {
    EXPECT_EQ(roleAt(importText(tmx(csvLayer("background"))).loaded.level, "background", {0, 2}), Role::Solid);
    const Level level = importText(tmx(csvLayer("A", "1,1,1,1,1,1,1,1,1,1,1,1") + csvLayer("B"))).loaded.level;
    EXPECT_EQ(roleAt(level, "A", {0, 2}), Role::Decoration);
    EXPECT_EQ(roleAt(level, "B", {0, 2}), Role::Solid);
    EXPECT_EQ(objectOf(importText(tmx(objectLayer("Object Layer 1", floorBox))).loaded.level, 1).kind, "platform");
}

TEST_F(MapRoles, ATilesPropertyIsReadAndHazardComesFirst) {
    const std::string tileset = R"(<tileset firstgid="1" tilewidth="16" tileheight="16">
        <tile id="0"><properties><property name="collides" type="bool" value="false"/></properties></tile>
        <tile id="1"><properties><property name="collides" type="bool" value="true"/></properties></tile>
        <tile id="2"><properties><property name="collides" value="true"/><property name="isSpike" value="true"/></properties></tile></tileset>)";
    const Level level =
        importText(tmx(csvLayer("Background") + csvLayer("Ground", "0,0,0,0,0,0,0,0,1,2,3,2"), tileset)).loaded.level;
    EXPECT_EQ(roleAt(level, "Ground", {0, 2}), Role::Decoration);
    EXPECT_EQ(roleAt(level, "Ground", {1, 2}), Role::Solid);
    EXPECT_EQ(roleAt(level, "Ground", {2, 2}), Role::Hazard);
    EXPECT_EQ(roleAt(level, "Background", {1, 2}), Role::Decoration);
}

TEST_F(MapRoles, ATileIsMarkedByABlankPropertyThatIsItsOnlyOne) {
    const std::string tileset = R"(<tileset firstgid="1" tilewidth="16" tileheight="16">
        <tile id="0"><properties><property name="blocked" value=""/></properties></tile>
        <tile id="1"><properties><property name="blocked" value=""/><property name="sound" value="grass"/></properties></tile></tileset>)";
    const Level level = importText(tmx(csvLayer("A", "0,0,0,0,0,0,0,0,1,2,3,1"), tileset)).loaded.level;
    EXPECT_EQ(roleAt(level, "A", {0, 2}), Role::Solid);
    EXPECT_EQ(roleAt(level, "A", {1, 2}), Role::Decoration);
    EXPECT_EQ(roleAt(level, "A", {2, 2}), Role::Decoration);
}

TEST_F(MapRoles, WhatSaysThatItDoesNotCollideIsNoGround) {
    const std::string no = R"(<properties><property name="collides" type="bool" value="false"/></properties>)";
    const auto denying = [&](std::string_view name) {
        return replaced(csvLayer(name, upperRow), "<data", no + "<data");
    };
    const std::string objects = fmt::format(R"(<object id="1" width="8" height="8">{}</object>
        <object id="2" name="musicTrigger" width="8" height="8"/><object id="3" width="8" height="8"/>)",
                                            no);
    const Level level =
        importText(tmx(csvLayer("Ground") + denying("Walls") + denying("Coins") + objectLayer("Collision", objects)))
            .loaded.level;
    EXPECT_EQ(roleAt(level, "Walls", {0, 1}), Role::Decoration);
    EXPECT_EQ(roleAt(level, "Coins", {0, 1}), Role::Pickup);
    EXPECT_EQ(objectOf(level, 1).kind, "area");
    EXPECT_EQ(objectOf(level, 2).kind, "area");
    EXPECT_EQ(objectOf(level, 3).kind, "platform");
}

TEST_F(MapRoles, ALayerWithParallaxIsScenery) {
    const std::string far = replaced(csvLayer("Stars", upperRow), "<layer", R"(<layer parallaxx="0.5")");
    EXPECT_EQ(roleAt(importText(tmx(far + csvLayer("Ground"))).loaded.level, "Stars", {0, 1}), Role::Decoration);
}

TEST_F(MapRoles, ShapesThatTraceALayerAreItsCollision) {
    for (const auto& [tiles, shapes] : {std::pair("Tile Layer 1", "Object Layer 1"), {"Level", "Platforms"}}) {
        const Level level = importText(tmx(csvLayer(tiles) + objectLayer(shapes, floorBox))).loaded.level;
        EXPECT_EQ(roleAt(level, tiles, {0, 2}), Role::Decoration) << tiles;
        EXPECT_EQ(objectOf(level, 1).kind, "platform") << shapes;
    }
    const std::string room = objectLayer("Object Layer 1", R"(<object id="1" width="64" height="48"/>)");
    EXPECT_EQ(roleAt(importText(tmx(csvLayer("Tile Layer 1") + room)).loaded.level, "Tile Layer 1", {0, 2}),
              Role::Solid);
}

TEST_F(MapRoles, TheStartShowsWhichLayersAreGround) {
    const std::string start = objectLayer("A", R"(<object name="Player" x="56" y="24"><point/></object>)");
    const Level room =
        importText(tmx(csvLayer("Walls", "0,0,2,2,0,0,2,2,0,0,0,0") + csvLayer("Floor") + start)).loaded.level;
    EXPECT_EQ(roleAt(room, "Walls", {3, 1}), Role::Decoration);
    EXPECT_EQ(roleAt(room, "Floor", {3, 2}), Role::Solid);

    const Level field = importText(tmx(csvLayer("Foreground") + csvLayer("Platforms", upperRow) + start)).loaded.level;
    EXPECT_EQ(roleAt(field, "Foreground", {3, 2}), Role::Solid);
    EXPECT_EQ(roleAt(field, "Platforms", {0, 1}), Role::OneWay);
}

TEST_F(MapRoles, AStartIsPickedClearOfHazardsAndGoesBackAsProperties) {
    const ImportedMap imported = importText(tmx(csvLayer("Ground", "0,0,0,0,4,0,0,0,2,2,2,2")));
    EXPECT_TRUE(imported.startPicked);
    EXPECT_THAT(imported.loaded.notes, testing::Contains(HasSubstr("no start is marked")));
    Level level = imported.loaded.level;
    Object start = firstOfKind(level, "start");
    EXPECT_GT(start.box.x - level.tuning.playerWidth / 2, 16);
    EXPECT_EQ(start.box.y + level.tuning.playerHeight / 2, 32);

    start.box.x = 50.5;
    level.objects.put(start);
    EXPECT_EQ(firstOfKind(through(level, "back.tmx"), "start").box, start.box);
    EXPECT_THAT(read("back.tmx"), Not(HasSubstr("<object")));
}

TEST_F(MapRoles, AStartMarkedAtTheFeetIsLiftedHereButNotInTheMap) {
    const Level level =
        importText(tmx(csvLayer("Ground") +
                       objectLayer("A", R"(<object id="1" name="spawn" x="20" y="32"><point/></object>)")))
            .loaded.level;
    EXPECT_EQ(objectOf(level, 1).box.y, 32 - level.tuning.playerHeight / 2);
    save(level, "back.tmx");
    EXPECT_THAT(read("back.tmx"), HasSubstr(R"(x="20" y="32")"));
}

TEST_F(MapRoles, TheTuningFollowsTheCells) {
    for (const int cell : {8, 16, 128}) {
        const Tuning tuning = importText(replaced(tmx("", ""), "16", std::to_string(cell))).loaded.level.tuning;
        EXPECT_LT(tuning.playerHeight, cell);
        EXPECT_NEAR(tuning.jump * tuning.jump / (2 * tuning.gravity) / cell, 3.6, 0.2);
    }
}

TEST_F(MapRoles, ChoicesOverrideGuessesAndAreRememberedInTheExport) {
    const std::string source = read("garden.tmx");
    const Level chosen = open("garden.tmx", {.roles = {{"ground", "One-way"},
                                                       {"Beetle", "start"},
                                                       {"Collision", "hazard"},
                                                       {"Collision/platform", "solid"},
                                                       {"tile:10", "ladder"},
                                                       {"Spikes", "water"}}});
    for (const Level& level :
         {chosen, through(through(chosen, "a.level.json"), "a.tmx"), through(through(chosen, "b.tmj"), "c.tmx")}) {
        EXPECT_EQ(roleAt(level, "Ground", {0, 5}), Role::OneWay);
        EXPECT_EQ(roleAt(level, "Ground", {7, 5}), Role::Ladder);
        EXPECT_EQ(roleAt(level, "Ground", {4, 4}), Role::Water);
        EXPECT_EQ(firstOfKind(level, "start").id, 5);
        EXPECT_EQ(objectOf(level, 10).kind, "spikes");
        EXPECT_EQ(objectOf(level, 11).kind, "platform");
    }
    EXPECT_THAT(read("c.tmx"), HasSubstr(R"(source="parts/tiles.tsx")"));
    EXPECT_EQ(read("garden.tmx"), source);
}

TEST_F(MapRoles, AChoiceThatMakesNoSenseSaysWhy) {
    const std::string map = tmx(csvLayer("Ground"));
    EXPECT_THAT(refusalOf(map, {.roles = {{"Gruond", "solid"}}}), HasSubstr(R"(did you mean "Ground"?)"));
    EXPECT_THAT(refusalOf(map, {.roles = {{"Ground", "hard"}}}), HasSubstr("decoration, solid, one_way"));
    EXPECT_THAT(refusalOf(map, {.roles = {{"Ground", "start"}}}), HasSubstr("only for objects"));
}

TEST_F(MapRoles, LayersOfOneNameAreToldApart) {
    const Level level =
        importText(tmx(csvLayer("A") + csvLayer("A") + csvLayer("A")), {.roles = {{"A #3", "hazard"}}}).loaded.level;
    EXPECT_EQ(level.layers[0].role, Role::Solid);
    EXPECT_EQ(level.layers[2].role, Role::Hazard);
}

TEST_F(MapRoles, ARegionAroundTheStartIsNoGround) {
    const std::string objects = R"(<object id="1" name="Level 1" width="64" height="48"/>
        <object id="2" name="Player" x="8" y="24"><point/></object>)";
    EXPECT_EQ(objectOf(importText(tmx(csvLayer("A") + objectLayer("B", objects))).loaded.level, 1).kind, "area");
}

TEST_F(MapRoles, AGameGetsTheBoxesWithinAPolygonAndNothingThatIsKeptForTiled) {
    const std::string ground = R"(<object id="1" type="Rock"><polygon points="0,32 32,32 64,16 64,48 0,48"/></object>)";
    const std::string music = R"(<properties><property name="music" value="calm"/></properties>)";
    save(importText(tmx(music + objectLayer("Collision", ground))).loaded.level, "a.game.json");
    EXPECT_THAT(read("a.game.json"),
                testing::AllOf(HasSubstr(R"({"x": 0, "y": 32, "width": 32, "height": 16})"),
                               HasSubstr(R"("class": "Rock")"), HasSubstr(R"("properties": {"music": "calm"})"),
                               Not(HasSubstr("tiled"))));
}

TEST_F(MapRoles, WithNoStartTheLieOfTheTilesShowsTheGround) {
    constexpr std::string_view backWall = "1,1,1,1,1,1,1,1,0,0,0,0";
    for (const auto& [back, front] : {std::pair("Layer 1", "Layer 2"), {"Wall", "Ground"}}) {
        const Level level = importText(tmx(csvLayer(back, backWall) + csvLayer(front))).loaded.level;
        EXPECT_EQ(roleAt(level, back, {0, 1}), Role::Decoration) << back;
        EXPECT_EQ(roleAt(level, front, {0, 2}), Role::Solid) << front;
    }
    const std::string layers = csvLayer("Trees", "0,0,0,0,1,0,1,0,0,0,0,0") + csvLayer("Foreground");
    for (const std::string& body : {layers, R"(<group name="Level">)" + layers + "</group>"}) {
        const Level level = importText(tmx(body)).loaded.level;
        EXPECT_EQ(roleAt(level, "Trees", {0, 1}), Role::Decoration);
        EXPECT_EQ(roleAt(level, "Foreground", {0, 2}), Role::Solid);
    }
}

} // namespace
} // namespace leapwright::test
