#include "core/play/replay.hpp"
#include "tests/maps/files/map_test.hpp"

namespace leapwright::test {
namespace {

using TiledReading = MapTest;

TEST_F(TiledReading, GroupsPassTheirLookToTheirLayers) {
    const Level level = open("garden.tmx");
    const Layer& things = layerNamed(level, "Things");
    EXPECT_EQ(layerNamed(level, "Ground").offset, Vec2());
    EXPECT_EQ(things.opacity, 0.8);
    EXPECT_EQ(things.tint, "#ffe0e0");
    EXPECT_EQ(objectOf(level, 4).box, (Box{136, 32 - 0.1, 16, 32}));
    EXPECT_FALSE(layerNamed(level, "Collision").visible);
}

TEST_F(TiledReading, ArtComesAlong) {
    const Level level = open("garden.tmx");
    const Layer& sky = layerNamed(level, "Sky");
    EXPECT_TRUE(std::filesystem::equivalent(sky.image.path, folder / "parts/tiles.png"));
    EXPECT_EQ(sky.image.colourKey, "#ff00ff");
    EXPECT_TRUE(sky.repeatX);
    EXPECT_EQ(level.art.backgroundColour, "#203040");
    EXPECT_EQ(layerNamed(level, "Ground").tiles.at({8, 4}).bits, Tile::flipX | 6);
    EXPECT_EQ(level.tilesets.at(0)->find(5)->outlines.at(0), (std::vector<Vec2>{{0, 16}, {16, 0}, {16, 16}}));
    EXPECT_EQ(level.tilesets.at(1)->find(7)->image.path.filename(), "coin.png");
}

TEST_F(TiledReading, AnInstanceTakesWhatItOmitsFromItsTemplateAndTile) {
    const Object coin = objectOf(open("garden.tmx"), 3);
    EXPECT_EQ(coin.kind, "coin");
    EXPECT_EQ(coin.fields["tile"], Value(28 + 7));
    EXPECT_EQ(coin.fields["tile_size"], Value(List{24, 24}));
    EXPECT_EQ(coin.box.x, 64) << "the tileset anchors its objects at their centres";
    EXPECT_EQ(coin.fields["properties"], Value(Record{{"sound", "parts/ding.wav"}, {"weight", 3}, {"worth", 1}}));
}

TEST_F(TiledReading, ATemplateBringsItsTileset) {
    const Level level =
        importText(tmx(R"(<objectgroup><object id="1" template="parts/coin.tx"/></objectgroup>)")).loaded.level;
    const TileSource source = level.sourceOf({static_cast<std::uint32_t>(objectOf(level, 1).fields["tile"].number())});
    EXPECT_EQ(source.tileset->name, "things");
    EXPECT_EQ(source.index, 7);
}

TEST_F(TiledReading, ATileObjectTurnsAboutItsBottomLeft) {
    const Level level =
        importText(
            tmx(R"(<objectgroup><object id="1" gid="1" x="100" y="50" width="40" height="10" rotation="90"/></objectgroup>)"))
            .loaded.level;
    const Box box = uprightBoxOf(objectOf(level, 1));
    EXPECT_NEAR(length(box.corner() - Vec2{100, 50}) + length(box.size() - Vec2{10, 40}), 0, 1e-9);
}

TEST_F(TiledReading, ShapesBecomeTheNearestKind) {
    const Level level = open("garden.tmx");
    EXPECT_EQ(objectOf(level, 10).kind, "polygon");
    EXPECT_EQ(objectOf(level, 11).box, (Box{70, 30, 24, 1}));
    EXPECT_EQ(objectOf(level, 12).fields["closed"], Value(false));
    EXPECT_EQ(objectOf(level, 6).fields["text"], Value("Héllo <b>"));
    EXPECT_NE(level.findUserKind(objectOf(level, 5).kind), nullptr) << "an unknown kind would silence the checker";
}

TEST_F(TiledReading, AnInfiniteMapReachesAsFarAsItsTiles) {
    const Level level = open("cave.tmj");
    EXPECT_EQ(level.bounds, (Box{-64, -64, 96, 64}));
    EXPECT_EQ(level.tilesets.at(0)->columns, 9) << "from the picture itself";
    EXPECT_EQ(objectOf(level, 1).fields["properties"],
              Value(Record{{"tags", List{"a", 2}}, {"box", Record{{"open", true}}}}));
}

TEST_F(TiledReading, EveryEncodingGivesTheSameTilesAndGoesBackAsItWas) {
    const TileGrid expected =
        importText(tmx(csvLayer("A", "0,0,0,0,0,2147483654,0,0,2,2,2,2"))).loaded.level.layers[0].tiles;
    for (const std::string data :
         {R"(encoding="base64">AAAAAAAAAAAAAAAAAAAAAAAAAAAGAACAAAAAAAAAAAACAAAAAgAAAAIAAAACAAAA)",
          R"(encoding="base64" compression="zlib">eJxjYMAEbAwMDTA2ExoGAA2oAI8=)",
          R"(encoding="base64" compression="gzip">H4sIAAAAAAACA2NgwARsDAwNMDYTGgYAYvip2TAAAAA=)",
          R"(encoding="base64" compression="zstd">KLUv/SAwlQAAQAAABgAAgAACAwC7LkCmPYAF)"}) {
        const Level level =
            importText(tmx("<layer><data " + replaced(data, ">", ">\r\n  ") + "\n</data></layer>")).loaded.level;
        EXPECT_EQ(level.layers[0].tiles, expected) << data;
        EXPECT_EQ(through(through(level, "back.tmj"), "back.tmx").layers[0].tiles, expected) << data;
        EXPECT_THAT(read("back.tmx"), HasSubstr(data.substr(0, data.find('>') + 1)));
    }
    const Level plain =
        importText(tmx(R"(<layer><data><tile/><tile/><tile/><tile/><tile/><tile gid="2147483654"/><tile/><tile gid="0"/>
        <tile gid="2"/><tile gid="2"/><tile gid="2"/><tile gid="2"/></data></layer>)"))
            .loaded.level;
    EXPECT_EQ(through(plain, "back.tmx").layers[0].tiles, expected);
}

TEST_F(TiledReading, EarlyJsonKeepsPropertiesInRecords) {
    write("old.json", R"({"width": 2, "height": 1, "tilewidth": 16, "tileheight": 16,
        "tilesets": [{"firstgid": 1, "tilewidth": 16, "tileheight": 16, "tileproperties": {"0": {"collides": "true"}, "1": {"collides": "false"}}}],
        "layers": [{"type": "tilelayer", "name": "A", "data": [1, 2]},
                   {"type": "objectgroup", "objects": [{"x": "4", "properties": {"hp": "3"}, "propertytypes": {"hp": "int"}}]}]})");
    const Level level = open("old.json");
    EXPECT_EQ(roleAt(level, "A", {0, 0}), Role::Solid);
    EXPECT_EQ(roleAt(level, "A", {1, 0}), Role::Decoration);
    EXPECT_EQ(objectOf(level, 1).fields["properties"].record()["hp"], Value(3));
}

TEST_F(TiledReading, AMapAsPeopleSaveItIsTheSameMap) {
    const std::string clean = tmx("\n" + csvLayer("Caf\xc3\xa9") + "\n");
    std::string utf16 = "\xff\xfe";
    for (const char c : replaced(clean, "\xc3\xa9", "\xe9")) {
        utf16 += {c, '\0'};
    }
    const Level expected = importText(clean).loaded.level;
    for (const std::string& text :
         {"\xef\xbb\xbf" + replaced(clean, "\n", "\r\n"), utf16,
          R"(<?xml version="1.0" encoding="ISO-8859-1"?>)" + replaced(clean, "\xc3\xa9", "\xe9"),
          "<!DOCTYPE map SYSTEM \"map.dtd\">" + replaced(clean, "2,2,2,2", "2, 2,<!-- x -->2,2,"),
          replaced(replaced(clean, "\"16\"", "' +16.0'"), "\"4\"", "'4e0'")}) {
        EXPECT_TRUE(importText(text).loaded.level == expected) << text;
    }
    EXPECT_EQ(importText(replaced(clean, "parts/", "parts\\")).loaded.level.tilesets.at(0)->image,
              expected.tilesets.at(0)->image);
}

TEST_F(TiledReading, ANegativeSizeMirrorsATileObject) {
    const Object object = objectOf(
        importText(tmx(R"(<objectgroup><object id="1" gid="3" x="30" y="30" width="-10" height="12"/></objectgroup>)"))
            .loaded.level,
        1);
    EXPECT_EQ(object.box, (Box{20, 18, 10, 12}));
    EXPECT_EQ(object.fields["tile"], Tile::flipX | 3);
}

TEST_F(TiledReading, RepeatedIdsAreRenumberedWithAWarning) {
    const auto loaded =
        importText(tmx(R"(<objectgroup><object id="1" name="Player"/><object id="1"/><object/></objectgroup>)")).loaded;
    EXPECT_EQ(loaded.level.objects.size(), 3U);
    EXPECT_THAT(loaded.warnings, testing::ElementsAre(HasSubstr("repeated an id")));
}

TEST_F(TiledReading, WhatIsMissingGetsOneWarningAndKeepsItsReferences) {
    const auto loaded =
        importText(
            tmx(csvLayer("Ground") +
                    R"(<objectgroup><object id="1" template="no.tx"/><object id="2" template="no.tx"/></objectgroup>)",
                R"(<tileset firstgid="1" source="gone.tsx"/>)"))
            .loaded;
    EXPECT_THAT(loaded.warnings, testing::ElementsAre(testing::AllOf(HasSubstr("gone.tsx"), HasSubstr("no.tx"))));
    EXPECT_EQ(roleAt(loaded.level, "Ground", {0, 2}), Role::Solid);
    save(through(loaded.level, "kept.level.json"), "kept.tmx");
    EXPECT_THAT(read("kept.tmx"), HasSubstr(R"(<tileset firstgid="1" source="gone.tsx"/>)"));
    EXPECT_THAT(read("kept.tmx"), HasSubstr(R"(<object id="2" template="no.tx")"));

    std::filesystem::remove(folder / "parts/tiles.png");
    const auto garden = must(loadLevel(folder / "garden.tmx"));
    EXPECT_THAT(garden.warnings, testing::ElementsAre(HasSubstr("tiles.png")));
    save(garden.level, "kept.tmx");
    EXPECT_THAT(read("kept.tmx"), HasSubstr(R"(source="parts/tiles.png")"));
}

TEST_F(TiledReading, BadMapsAreRefusedWithPlaceAndCause) {
    write("self.tx", R"(<template><object template="other.tx"/></template>)");
    write("other.tx", R"(<template><object template="./self.tx"/></template>)");
    const std::string packed =
        R"(<layer name="A"><data encoding="base64" compression="zlib">eJxjYMAEbAwMDTA2ExoGAA2oAI8=</data></layer>)";
    const std::pair<std::string, std::string> cases[] = {
        {replaced(tmx(""), "orthogonal", "isometric"), "this map is isometric"},
        {replaced(tmx(""), "orthogonal", "hexagonal"), "this map is hexagonal"},
        {tmx(replaced(packed, ">eJ", ">eK")), R"(layer "A": the zlib data is corrupt)"},
        {replaced(tmx(packed), R"(height="3")", R"(height="1")"), "holds more than the layer's 4 × 1 cells"},
        {tmx(replaced(packed, "name", R"(width="60000" height="60000" name)")), "past the limit"},
        {tmx(csvLayer("A", "1,2")), "there are 2 tiles for its 4 × 3 cells"},
        {tmx(csvLayer("A", "1,-2")), "tile 2 is not a tile number"},
        {tmx("\n<objectgroup>\n<object x=\"1,5\"/></objectgroup>"), "line 3"},
        {tmx(R"(<objectgroup name="B"><object id="7" x="1e30"/></objectgroup>)"), R"(layer "B", object 7)"},
        {tmx(R"(<objectgroup><object template="self.tx"/></objectgroup>)"), "self.tx: this template includes itself"},
        {tmx("", R"(<tileset firstgid="1" source="garden.tmx"/>)"), "as a Tiled tileset, which it is not"},
        {tmx(replaced(std::string(200, '('), "(", "<group>") + replaced(std::string(200, '('), "(", "</group>")),
         "nested more than"},
        {tmx("").substr(0, 60), "not valid XML"},
        {tmx(fmt::format("{:<<9000000}", "")), "need more than the limit of 512 MB"},
        {tmx("\n" + csvLayer("Caf\xe9")), "line 2, column 17: this is not UTF-8 text"},
        {read("parts/tiles.tsx"), "this is a Tiled tileset"},
        {replaced(read("cave.tmj"), "\"x\": 8", "\"x\": \"left\""), "line 12"},
        {"[1, 2]", "not a Leapwright level, a Tiled map or an LDtk project"}};
    for (const auto& [text, cause] : cases) {
        EXPECT_THAT(refusalOf(text), HasSubstr(cause));
    }
}

TEST_F(TiledReading, ThePlayerStandsWhereEachFixtureStarts) {
    for (const char* name : {"garden.tmx", "cave.tmj", "tower.ldtk"}) {
        const Level level = open(name);
        const Simulation run = simulate(World(level), {{{120, {}}}});
        EXPECT_EQ(run.deaths, 0) << name;
        EXPECT_LT(length(run.positions.back() - firstOfKind(level, "start").box.corner()), 1) << name;
    }
}

TEST_F(TiledReading, AnInstancesShapeTakesThePlaceOfItsTemplates) {
    write("rock.tx", R"(<template><object type="solid"><polygon points="0,0 20,-8 20,0"/></object></template>)");
    const Level level =
        importText(
            tmx(R"(<objectgroup><object id="1" template="rock.tx"><polyline points="0,0 5,5 0,9"/></object></objectgroup>)"))
            .loaded.level;
    EXPECT_EQ(objectOf(level, 1).fields["closed"], false);
    EXPECT_EQ(objectOf(through(level, "back.tmx"), 1).fields["points"], objectOf(level, 1).fields["points"]);
}

TEST_F(TiledReading, APathOnAnotherDriveGoesBackAsItWas) {
    std::filesystem::create_directory(folder / "out");
    const Level level = importText(tmx(R"(<imagelayer><image source="C:/art/sky.png"/></imagelayer>)")).loaded.level;
    save(through(level, "out/a.level.json"), "out/a.tmx");
    EXPECT_THAT(read("out/a.tmx"), HasSubstr(R"(source="C:/art/sky.png")"));
}

TEST_F(TiledReading, AMapWithNoSizeStillHasAWorld) {
    const Level level = importText(R"(<map infinite="1" tilewidth="16" tileheight="8"/>)").loaded.level;
    EXPECT_EQ(through(level, "a.level.json").bounds, (Box{0, 0, 16, 8}));
}

TEST_F(TiledReading, APictureWithinTheMapGetsAWarningAndGoesBack) {
    const std::string image = R"(<image format="png"><data encoding="base64">AAAA</data></image>)";
    const LoadedLevel loaded = importText(tmx("<imagelayer>" + image + "</imagelayer>")).loaded;
    EXPECT_THAT(loaded.warnings, testing::ElementsAre(HasSubstr("within the map")));
    save(loaded.level, "back.tmx");
    EXPECT_THAT(read("back.tmx"), HasSubstr(image));
}

TEST_F(TiledReading, APictureThatCannotBeDrawnGetsAWarning) {
    using namespace std::string_view_literals;
    write("vast.gif", "GIF89a\xff\xff\x01\x00\x00\x00\x00"sv);
    write("sky.aseprite", "");
    const auto map = tmx(R"(<imagelayer><image source="vast.gif" width="1" height="1"/></imagelayer>
        <imagelayer><image source="sky.aseprite"/></imagelayer>)");
    EXPECT_THAT(importText(map).loaded.warnings,
                testing::ElementsAre(HasSubstr("past the limit"), HasSubstr("Aseprite")));
}

} // namespace
} // namespace leapwright::test
