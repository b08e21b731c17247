#include "core/elements/kind.hpp"
#include "tests/formats/samples.hpp"
#include "tests/maps/files/map_test.hpp"
#include "tests/support/levels.hpp"

#include <rapidcheck.h>

namespace leapwright::test {
namespace {

using TiledWriting = MapTest;

/// Without what an import keeps of the map, and with its fields in one order.
Object asMade(Object object) {
    object.fields.erase("tiled");
    std::vector<Field> fields(object.fields.begin(), object.fields.end());
    std::ranges::sort(fields, {}, &Field::name);
    object.fields = Record(std::move(fields));
    object.order = 0;
    return object;
}

void expectSameObjects(const Level& a, const Level& b) {
    EXPECT_EQ(a.objects.size(), b.objects.size());
    a.objects.forEach([&](const Object& object) {
        EXPECT_TRUE(asMade(object) == asMade(objectOf(b, object.id))) << describe(object);
    });
}

Level terrainLevel() {
    Level level = trailLevel();
    level.tilesets.push_back(std::make_shared<Tileset>(builtInTerrain(1, {16, 16})));
    level.layers.push_back({.id = 4, .name = "Scribble", .type = LayerType::Tiles, .cellSize = {16, 16}});
    level.layers.back().tiles.set(std::vector<PlacedTile>{
        {{1, 1}, {2}}, {{1, 2}, {2}}, {{2, 2}, {6 | Tile::flipX}}, {{3, 2}, {7}}, {{3, 3}, {7}}});
    return level;
}

TEST_F(TiledWriting, EveryKindComesBackWithItsProperties) {
    Level level = trailLevel();
    for (const Kind& kind : kinds()) {
        Record fields{{"name", "<a> & \"b\"\n日本"},
                      {"properties", Record{{"text", awkwardText}, {"half", 0.5}, {"big", INT64_MAX}, {"on", true}}}};
        for (const Property& property : kind.properties) {
            fields.set(property.name, property.initial);
        }
        fields.erase("closed");
        put(level, kind.name, kind.isPoint ? Box{0.1, -7} : Box{0.1, -7, 48, 20}, fields);
    }
    put(level, "from_the_future", {1, 2, 3, 4}, {{"spin", List{1, "two"}}});
    for (const char* name : {"all.tmx", "all.tmj"}) {
        EXPECT_THAT(save(level, name), testing::IsEmpty());
        expectSameObjects(level, open(name));
    }
}

TEST_F(TiledWriting, SettingsAndTheDesignersKindsComeBack) {
    Level level = fullLevel(folder.path());
    for (const char* name : {"full.tmx", "full.tmj"}) {
        const Level back = through(level, name);
        EXPECT_EQ(
            std::tie(back.name, back.bounds, back.edges, back.cellSize, back.preset, back.tuning, back.nextId),
            std::tie(level.name, level.bounds, level.edges, level.cellSize, level.preset, level.tuning, level.nextId));
        EXPECT_TRUE(back.userKinds == level.userKinds);
        EXPECT_TRUE(back.art == level.art);
    }
}

TEST_F(TiledWriting, AnUnfinishedLevelGainsNoStart) {
    EXPECT_TRUE(through(Level(), "empty.tmx").objects.empty());
}

TEST_F(TiledWriting, TheTerrainComesWithItsSheetAndComesBackAsItself) {
    const Level level = terrainLevel();
    const auto report = must(exportLevel(level, folder / "made.tmx"));
    ASSERT_EQ(report.companions.size(), 2U) << "the sheet, and the picture of the objects";
    EXPECT_THAT(read("made.tmx"), HasSubstr("source=\"" + report.companions[0].filename().string()));
    const Level back = open("made.tmx");
    EXPECT_TRUE(sameTilesets(back, level));
    EXPECT_EQ(back.findLayer(4)->tiles, level.findLayer(4)->tiles);
}

TEST_F(TiledWriting, ObjectsMadeHereComeWithAPictureThatDoesNotComeBack) {
    Level level;
    put(level, "platform", {-8, 40, 100, 24});
    put(level, "coin", {20, 16, 0, 0});
    const Level back = through(through(level, "once.tmx"), "twice.tmx");
    EXPECT_THAT(read("twice.tmx"), testing::AllOf(HasSubstr(R"(offsetx="-8" offsety="0")"),
                                                  HasSubstr(R"(source="twice.objects.png" width="100" height="64")")));
    EXPECT_EQ(read("twice.objects.png"), read("once.objects.png"));
    EXPECT_EQ(back.layers.size(), 1U);

    put(level, "platform", {9000, 9000, 8, 8});
    EXPECT_THAT(must(exportLevel(level, folder / "vast.tmx")).companions, testing::IsEmpty());
}

TEST_F(TiledWriting, TilesAnywhereOnAnyGridsComeBack) {
    EXPECT_TRUE(rc::check([&] {
        Level level;
        level.tilesets.push_back(std::make_shared<Tileset>(Tileset{.name = "Plain", .tileCount = 50}));
        const int least = *rc::gen::element(0, -70);
        for (const LayerId id : {1, 2}) {
            const double side = *rc::gen::element(8, 16, 24);
            Layer layer{.id = id, .type = LayerType::Tiles, .cellSize = {side, side}};
            for (int count = *rc::gen::inRange(0, 6); count > 0; --count) {
                const auto bits = *rc::gen::inRange(1U, 50U) | *rc::gen::inRange(0U, 8U) << 29;
                layer.tiles.set(
                    std::vector<PlacedTile>{{{*rc::gen::inRange(least, 30), *rc::gen::inRange(least, 10)}, {bits}}});
            }
            level.layers.push_back(layer);
        }
        level.bounds = {0, 0, 64, 64};
        const Level back = through(level, *rc::gen::element<std::string>("any.tmx", "any.tmj"));
        RC_ASSERT(back.bounds == level.bounds);
        for (const LayerId id : {1, 2}) {
            RC_ASSERT(back.findLayer(id)->tiles == level.findLayer(id)->tiles);
            RC_ASSERT(back.findLayer(id)->cellSize == level.findLayer(id)->cellSize);
        }
    }));
}

TEST_F(TiledWriting, EditsToAnImportedMapGoBack) {
    Level level = open("garden.tmx");
    const auto edit = [&](ObjectId id, auto change) {
        Object object = objectOf(level, id);
        change(object);
        level.objects.put(object);
    };
    edit(2, [](Object& coin) {
        coin.fields.set("properties", Record{{"sound", "parts/ding.wav"}, {"weight", 7}, {"worth", 1}});
    });
    edit(4, [](Object& goal) { goal.box.width = 40; });
    edit(11, [](Object& line) { line.box.width = 48; });
    edit(13, [](Object& shape) { shape.kind = "ice"; });
    const ObjectId lift = level.add(
        {.kind = "lift", .box = {0, 0, 32, 8}, .layer = layerNamed(level, "Collision").id, .fields = {{"speed", 33}}});
    level.objects.erase(std::vector<ObjectId>{6});
    Layer& ground = *level.findLayer(layerNamed(level, "Ground").id);
    ground.tiles.set(std::vector<PlacedTile>{{{11, 0}, {2}}});
    ground.opacity = 0.4;
    level.tuning.jump = 301;

    EXPECT_THAT(save(level, "edited.tmx"), testing::IsEmpty());
    const Level back = open("edited.tmx");
    expectSameObjects(level, back);
    EXPECT_EQ(lift, 40);
    EXPECT_EQ(back.tuning, level.tuning);
    EXPECT_EQ(back.bounds, level.bounds);
    EXPECT_EQ(layerNamed(back, "Ground").tiles, ground.tiles);
    for (const char* text : {R"(name="weight" type="float" value="7")", R"(points="0,0 48,0")", R"(opacity="0.5" )",
                             R"(nextobjectid="41")"}) {
        EXPECT_THAT(read("edited.tmx"), HasSubstr(text));
    }
}

TEST_F(TiledWriting, UnknownPartsStayOrTheirLossIsNamed) {
    const Level level = through(open("garden.tmx"), "garden.level.json");
    EXPECT_THAT(save(level, "back.tmx"), testing::IsEmpty());
    EXPECT_THAT(read("back.tmx"), HasSubstr(R"(mood="calm")"));
    EXPECT_THAT(read("back.tmx"), HasSubstr(R"(<notes by="someone"><line>keep me</line></notes>)"));
    EXPECT_THAT(save(level, "back.tmj"), testing::ElementsAre(HasSubstr("<notes>")));

    write("odd.tmj", replaced(read("cave.tmj"), "\"infinite\"", R"("studio": {"id": 3}, "infinite")"));
    EXPECT_THAT(save(open("odd.tmj"), "back.tmj"), testing::IsEmpty());
    EXPECT_THAT(read("back.tmj"), HasSubstr(R"("studio": {"id": 3})"));
    EXPECT_THAT(save(open("odd.tmj"), "back.tmx"), testing::ElementsAre(HasSubstr("\"studio\"")));
}

TEST_F(TiledWriting, AClassGoesBackAsATypeThatEveryTiledReads) {
    const std::string tileset =
        R"(<tileset firstgid="1" tilewidth="16" tileheight="16"><tile id="1" class="Mud"/></tileset>)";
    save(importText(tmx(R"(<objectgroup><object id="1" class="Bat"/></objectgroup>)", tileset)).loaded.level,
         "back.tmx");
    EXPECT_THAT(read("back.tmx"), testing::AllOf(HasSubstr(R"(type="Mud")"), HasSubstr(R"(type="Bat")")));
}

TEST_F(TiledWriting, AnAttributeThatMeansSomethingElseInJsonIsLeftOutOfIt) {
    const Level level =
        importText(tmx(R"(<objectgroup objects="many"/>)", R"(<tileset firstgid="1" properties="16"/>)")).loaded.level;
    EXPECT_THAT(save(level, "a.tmj"), testing::ElementsAre(HasSubstr("\"objects\""), HasSubstr("\"properties\"")));
    EXPECT_EQ(open("a.tmj").layers.size(), 1U);
}

TEST_F(TiledWriting, OtherLossesAreNamed) {
    Level level = open("garden.tmx");
    Tileset edited = *level.tilesets[0];
    edited.spacing = 1;
    level.tilesets[0] = std::make_shared<Tileset>(edited);
    level.findLayer(layerNamed(level, "Ground").id)->opacity = 1;
    level.objects.put({.id = 0, .kind = "key", .layer = level.layers.back().id, .fields = {{"name", "bell\x07"}}});
    const ObjectId door =
        level.add({.kind = "door", .box = {0, 0, 8, 8}, .layer = level.layers.back().id, .fields = {{"key", 0}}});
    EXPECT_THAT(save(level, "back.tmx"),
                testing::UnorderedElementsAre(HasSubstr("its own copy"), HasSubstr("in a group"),
                                              HasSubstr("got new ones"), HasSubstr("control characters")));
    const Level back = open("back.tmx");
    EXPECT_EQ(back.tilesets[0]->spacing, 1);
    EXPECT_EQ(objectOf(back, door).fields["key"], Value(firstOfKind(back, "key").id));
}

TEST_F(TiledWriting, PathsFollowTheLevelIntoOtherFolders) {
    std::filesystem::create_directories(folder / "a/b");
    save(through(open("garden.tmx"), "a/b/moved.level.json"), "a/back.tmx");
    EXPECT_THAT(must(loadLevel(folder / "a/back.tmx")).warnings, testing::IsEmpty());
    EXPECT_THAT(read("a/back.tmx"), HasSubstr(R"(type="file" value="../parts/theme.ogg")"));
    EXPECT_THAT(read("a/b/moved.level.json"), Not(HasSubstr(folder.path().string())));
}

/// Runs Tiled's own programs.
class RealTiled : public MapTest {
protected:
    void run(const std::string& script) const {
        const ShellResult result = runShell(folder.path(), "export QT_QPA_PLATFORM=offscreen\n" + script);
        EXPECT_EQ(result.status, 0) << script << '\n' << result.out << result.err;
    }
};

TEST_F(RealTiled, SeesAMapAsItWasButForOurProperties) {
    // Tiled 1.8.2 drops "class", which we also write as "type", and does not read "repeatx" from JSON.
    write("garden.tmx", replaced(replaced(read("garden.tmx"), "class=\"Exit", "type=\"Exit"), "repeatx=\"1\"", ""));
    const Level level = through(open("garden.tmx"), "garden.level.json");
    save(level, "back.tmx");
    save(level, "back.tmj");
    run(R"(for map in garden.tmx back.tmx back.tmj; do
               tiled --export-map tmx $map $map.out.tmx
               grep -vE 'leapwright:|properties>' $map.out.tmx >$map.txt
               tmxrasterizer $map $map.png
           done
           diff garden.tmx.txt back.tmx.txt
           diff garden.tmx.txt back.tmj.txt
           cmp garden.tmx.png back.tmx.png
           cmp garden.tmx.png back.tmj.png)");
}

TEST_F(RealTiled, SavesALevelMadeHereWithNothingLost) {
    Level level = terrainLevel();
    put(level, "lift", {8, 8, 64, 16},
        {{"path", pathOf(std::vector<Vec2>{{0, -64}})}, {"properties", Record{{"note", awkwardText}}}});
    save(level, "made.tmx");
    save(level, "made.tmj");
    run("tiled --export-map json made.tmx resaved.tmj; tiled --export-map tmx made.tmj resaved.tmx");
    for (const char* name : {"resaved.tmx", "resaved.tmj"}) {
        const auto loaded = must(loadLevel(folder / name));
        EXPECT_THAT(loaded.warnings, testing::IsEmpty());
        expectSameObjects(level, loaded.level);
        EXPECT_EQ(loaded.level.tuning, level.tuning);
        EXPECT_EQ(loaded.level.findLayer(4)->tiles, level.findLayer(4)->tiles);
    }
}

TEST_F(RealTiled, OpensWhatCameFromLdtk) {
    const Level level = open("tower.ldtk");
    save(level, "tower.tmx");
    run("tiled --export-map tmx tower.tmx resaved.tmx");
    EXPECT_EQ(firstOfKind(open("resaved.tmx"), "Zone").box, firstOfKind(level, "Zone").box);
}

} // namespace
} // namespace leapwright::test
