#include "core/edit/arrange.hpp"
#include "core/edit/copies.hpp"
#include "core/edit/links.hpp"
#include "core/edit/tilesets.hpp"
#include "core/elements/kind.hpp"
#include "core/formats/native/level_file.hpp"
#include "editor/tools/clipboard.hpp"
#include "editor/tools/object_commands.hpp"
#include "editor/tools/stamp_library.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/paths.hpp"
#include "tests/tools/desk.hpp"

#include <QClipboard>
#include <QGuiApplication>

#include <gtest/gtest.h>

namespace leapwright::test {
namespace {

using Ids = Document::Ids;

/// Portals 1 and 2, and door 4 with key 3.
Level linkedLevel() {
    Level level;
    put(level, "portal", {64, 64, 32, 48}, {{"partner", 2}});
    put(level, "portal", {256, 64, 32, 48}, {{"partner", 1}});
    put(level, "key", {400, 80, 0, 0});
    put(level, "door", {480, 64, 32, 64}, {{"key", 3}});
    return level;
}

Ids drawingOrderOf(const Level& level) {
    Ids ids;
    for (const Object* object : level.objects.inOrder()) {
        ids.push_back(object->id);
    }
    return ids;
}

TEST(Place, TheBoxToolDrawsAPlatformInAnyDirectionAndAClickNone) {
    Desk desk;
    desk.take(ToolId::Box);
    desk.click({100, 100});
    EXPECT_EQ(desk.steps(), 0);
    desk.drag({30, 2}, {-98, -31});
    EXPECT_EQ(desk.object(1).box, (Box{-96, -32, 128, 32}));
    EXPECT_EQ(desk.object(1).kind, "platform");
    EXPECT_EQ(desk.document.selection(), Ids{1});
    EXPECT_EQ(desk.steps(), 1);
}

TEST(Place, EveryKindAndVariantMakesAnObjectThatAFileCanHold) {
    for (const Kind& kind : kinds()) {
        for (const KindVariant& variant : kind.variants.empty() ? std::vector<KindVariant>(1) : kind.variants) {
            Desk desk;
            desk.take({kind.name, variant.fields});
            desk.click({200, 200});
            ASSERT_FALSE(desk.level().objects.empty()) << kind.name;
            EXPECT_EQ(faultIn(desk.level(), desk.object(1)), std::nullopt);
            EXPECT_EQ(isPoint(desk.object(1)), kind.isPoint);
            EXPECT_TRUE(footprintOf(desk.level(), desk.object(1)).contains(Vec2{200, 200})) << kind.name;
        }
    }
}

TEST(Place, ThingsStandOnTheFloorRatherThanLineUpJustAboveIt) {
    Level level;
    level.tuning.playerHeight = 22;
    put(level, "goal", {0, 240, 48, 64});
    Desk desk(level);
    desk.take(ToolId::Brush);
    desk.drag({100, 300}, {300, 300});
    desk.take(Placeable{"guard"});
    desk.click({140, 269});
    EXPECT_EQ(desk.object(2).box.bottom(), 288);
    desk.take(Placeable{"start"});
    desk.click({260, 272});
    EXPECT_EQ(desk.object(3).box.y, 277);
}

TEST(Place, APortalComesAsAPairAndAStartOnlyOnce) {
    Desk desk;
    desk.take({"portal"});
    desk.drag({96, 104}, {496, 200});
    EXPECT_EQ(desk.object(1).fields["partner"], Value(2));
    EXPECT_EQ(desk.object(2).fields["partner"], Value(1));
    EXPECT_EQ(desk.object(2).box.centre(), (Vec2{496, 200}));
    desk.take({"start"});
    desk.click({800, 256});
    desk.click({960, 32});
    duplicateSelection(desk.tools.context());
    EXPECT_EQ(desk.level().objects.size(), 3U);
    EXPECT_EQ(desk.object(3).box, (Box{960, 32, 0, 0}));
}

TEST(Place, ANewLiftsPathIsShapedWithoutChangingTools) {
    Desk desk;
    desk.take({"lift"});
    desk.click({200, 200});
    const Vec2 end = desk.object(1).box.centre() + Vec2{128, 0};
    desk.drag(end, end + Vec2{0, -96});
    EXPECT_EQ(pointsOf(desk.object(1).fields["path"]), (std::vector<Vec2>{{128, -96}}));
    desk.click({600, 200});
    EXPECT_EQ(desk.level().objects.size(), 2U);
    EXPECT_EQ(desk.steps(), 3);
}

TEST(Place, ADoorAndAKeyFindEachOtherInEitherOrderAndTakeNoOthers) {
    Desk desk(linkedLevel());
    double x = 600;
    for (const char* kind : {"door", "key", "key", "door", "door"}) {
        desk.take({kind});
        desk.click({x += 100, 200});
    }
    EXPECT_EQ(desk.object(4).fields["key"], Value(3));
    EXPECT_EQ(desk.object(5).fields["key"], Value(6));
    EXPECT_EQ(desk.object(8).fields["key"], Value(7));
    EXPECT_TRUE(desk.object(9).fields["key"].isNull());
}

TEST(Place, ADragLaysARowOfCoinsInOneStep) {
    Desk desk;
    desk.take({"coin"});
    desk.drag({96, 96}, {288, 96});
    ASSERT_GE(desk.level().objects.size(), 4U);
    EXPECT_EQ(desk.object(3).box.x - desk.object(2).box.x, desk.object(2).box.x - 96);
    EXPECT_EQ(desk.steps(), 1);
}

TEST(Place, ALockedLayerSaysWhyNot) {
    Level level;
    level.layers[0].locked = true;
    Desk desk(level);
    desk.take({"coin"});
    desk.click({96, 96});
    EXPECT_TRUE(desk.level().objects.empty());
    EXPECT_TRUE(desk.notices.join("").contains("locked"));
}

TEST(Place, TheIdOfADeletedObjectIsNotUsedAgainAfterSavingAndOpening) {
    Desk before(linkedLevel());
    before.document.select({4});
    deleteSelection(before.document);
    Desk desk(levelFromText(levelToText(before.level())).value());
    desk.take({"coin"});
    desk.click({96, 200});
    EXPECT_EQ(desk.document.selection(), Ids{5});
}

TEST(Links, DeletingMakesThemNullAndUndoBringsThemBack) {
    Desk desk(linkedLevel());
    desk.document.select({2, 3});
    deleteSelection(desk.document);
    EXPECT_TRUE(desk.object(1).fields["partner"].isNull());
    EXPECT_TRUE(desk.object(4).fields["key"].isNull());
    desk.document.undo();
    EXPECT_EQ(desk.level(), linkedLevel());
}

TEST(Links, ADuplicatedPairLeadsToItselfAndALonePortalNowhere) {
    Desk desk(linkedLevel());
    desk.document.select({1, 2, 4});
    duplicateSelection(desk.tools.context());
    EXPECT_EQ(desk.document.selection(), (Ids{5, 6, 7}));
    EXPECT_EQ(desk.object(5).box.corner(), (Vec2{80, 80}));
    EXPECT_EQ(desk.object(5).fields["partner"], Value(6));
    EXPECT_EQ(desk.object(7).fields["key"], Value(3));
    desk.document.select({1});
    duplicateSelection(desk.tools.context());
    EXPECT_TRUE(desk.object(8).fields["partner"].isNull());
    EXPECT_EQ(desk.object(2).fields["partner"], Value(1));
}

TEST(Links, ANewPairingFreesBothFormerPartners) {
    Level level = linkedLevel();
    paste(level, sampleOf(level, "portal"), {});
    linkObjects(level, 1, "partner", 5);
    EXPECT_EQ(level.objects.find(5)->fields["partner"], Value(1));
    EXPECT_TRUE(level.objects.find(2)->fields["partner"].isNull());
    EXPECT_TRUE(level.objects.find(6)->fields["partner"].isNull());
}

TEST(Clipboard, ACutPortalFindsItsPartnerAgainOnce) {
    Desk desk(linkedLevel());
    desk.document.select({1});
    cutSelection(desk.document);
    pasteClipboard(desk.tools.context(), Vec2{800, 200});
    pasteClipboard(desk.tools.context(), std::nullopt);
    EXPECT_EQ(desk.object(2).fields["partner"], Value(5));
    EXPECT_EQ(desk.object(5).fields["partner"], Value(2));
    EXPECT_TRUE(desk.object(6).fields["partner"].isNull());
    EXPECT_EQ(desk.object(6).box.corner(), (Vec2{64, 64}));
}

TEST(Clipboard, AnotherLevelGetsKindsAndTilesetsButNoOutsideLinks) {
    Level level = linkedLevel();
    level.userKinds.push_back({.name = "lever", .properties = {{.name = "opens", .type = PropertyType::Link}}});
    addTileset(level, builtInTerrain(1, {32, 32}));
    const std::uint32_t first = addTileset(level, sheetOf("Cave", {"/art/cave.png", {64, 64}}, {16, 16}, 0, 0));
    put(level, "lever", {0, 0, 16, 16}, {{"properties", Record{{"opens", 4}}}, {"tile", first + 3}});
    Desk from(level);
    from.document.select({4, 5});
    copySelection(from.document);

    Desk to(linkedLevel());
    to.document.edit("Add", [](Level& next) { put(next, "coin", {}); });
    pasteClipboard(to.tools.context(), std::nullopt);
    ASSERT_EQ(to.document.selection(), (Ids{6, 7}));
    EXPECT_TRUE(to.object(6).fields["key"].isNull());
    EXPECT_EQ(to.object(7).fields["properties"].record()["opens"], Value(6));
    const TileSource source = to.level().sourceOf(tileOf(to.object(7)));
    ASSERT_NE(source.tileset, nullptr);
    EXPECT_EQ(source.tileset->name, "Cave");
    EXPECT_EQ(source.index, 3);
}

TEST(Clipboard, OtherTextAndBadValuesChangeNothing) {
    Desk desk;
    const std::string bad =
        R"({"format": "leapwright-level", "version": 1, "bounds": {"x": 0, "y": 0, "width": 9, "height": 9},
        "objects": [{"id": 1, "kind": "timed_block", "x": 0, "y": 0, "width": 8, "height": 8, "period": 0}]})";
    for (const QString& text : {QString("hello"), QString::fromStdString(bad)}) {
        QGuiApplication::clipboard()->setText(text);
        pasteClipboard(desk.tools.context(), std::nullopt);
    }
    EXPECT_EQ(desk.steps(), 0);
    ASSERT_EQ(desk.notices.size(), 2);
    EXPECT_TRUE(desk.notices[1].contains("period")) << qPrintable(desk.notices[1]);
}

TEST(Stamps, OutliveTheEditorUnderAnyName) {
    const ScratchFolder folder;
    ASSERT_TRUE(StampLibrary(folder / "stamps").add("../<b>Gate</b>", linkedLevel(), Ids{1, 3, 4}));
    StampLibrary library(folder / "stamps");
    ASSERT_EQ(library.stamps().size(), 1U);
    EXPECT_EQ(library.stamps()[0].level->name, "../<b>Gate</b>");

    Desk desk(linkedLevel());
    desk.take({.stamp = library.stamps()[0].level});
    desk.click({600, 300});
    EXPECT_TRUE(desk.object(5).fields["partner"].isNull());
    EXPECT_EQ(desk.object(7).fields["key"], Value(6));
    ASSERT_TRUE(library.remove(library.stamps()[0].file));
    EXPECT_TRUE(StampLibrary(folder / "stamps").stamps().empty());
}

TEST(Arrange, AlignsAndDistributes) {
    Level level;
    put(level, "platform", {0, 0, 10, 10});
    put(level, "platform", {100, 50, 30, 20});
    put(level, "platform", {15, 20, 20, 40});
    alignObjects(level, idsOf(level), Axis::Vertical, 1);
    distributeObjects(level, idsOf(level), Axis::Horizontal);
    EXPECT_EQ(level.objects.find(1)->box, (Box{0, 60, 10, 10}));
    EXPECT_EQ(level.objects.find(3)->box, (Box{45, 30, 20, 40}));
    fitWorldToContents(level);
    EXPECT_EQ(level.bounds, (Box{0, 16, 144, 64}));
}

TEST(Arrange, FlippingMirrorsSlopesPathsBeltsAndCameras) {
    Level level;
    put(level, "slope", {0, 0, 64, 32});
    put(level, "lift", {136, 0, 64, 16}, {{"path", pathOf(std::array{Vec2{50, -20}})}});
    put(level, "conveyor", {64, 0, 32, 16}, {{"speed", 90}});
    put(level, "camera", {50, 8, 0, 0}, {{"angle", 30}, {"sweep", 45}});
    flipObjects(level, idsOf(level), Axis::Horizontal);
    const auto value = [&](ObjectId id, const char* name) { return valueOf(*level.objects.find(id), name); };
    EXPECT_EQ(level.objects.find(1)->box.x, 136);
    EXPECT_EQ(value(1, "rises"), Value("left"));
    EXPECT_EQ(pointsOf(value(2, "path")), (std::vector<Vec2>{{-50, -20}}));
    EXPECT_GT(value(2, "speed").number(), 0);
    EXPECT_EQ(value(3, "speed"), Value(-90));
    EXPECT_EQ(value(4, "angle"), Value(150));
    EXPECT_EQ(value(4, "sweep"), Value(-45));
}

TEST(Arrange, DrawingOrderPassesWhatItTouchesAndNeverRunsOutOfRoom) {
    Level level;
    for (const double x : {0, 500, 10, 20}) {
        put(level, "platform", {x, 0, 64, 32});
    }
    reorderObjects(level, Ids{1}, Reorder::Forward);
    EXPECT_EQ(drawingOrderOf(level), (Ids{2, 3, 1, 4}));
    for (int swap = 0; swap < 100; ++swap) {
        reorderObjects(level, Ids{swap % 2 == 0 ? 3 : 1}, Reorder::Forward);
    }
    EXPECT_EQ(drawingOrderOf(level), (Ids{2, 3, 1, 4}));
    reorderObjects(level, Ids{1, 4}, Reorder::ToBack);
    EXPECT_EQ(drawingOrderOf(level), (Ids{1, 4, 2, 3}));
    const Level before = level;
    reorderObjects(level, Ids{3}, Reorder::ToFront);
    EXPECT_EQ(level, before);
}

TEST(Commands, DeletingThousandsIsOneStepAndOneSelectionUpdateEachWay) {
    Level level;
    std::vector<Object> coins;
    for (; level.nextId <= 5000; ++level.nextId) {
        coins.push_back({.id = level.nextId, .kind = "coin"});
    }
    level.objects.put(std::move(coins));
    Desk desk(level);
    selectAll(desk.document);
    int updates = 0;
    QObject::connect(&desk.document, &Document::selectionChanged, [&] { ++updates; });
    deleteSelection(desk.document);
    desk.document.undo();
    EXPECT_EQ(desk.document.selection().size(), 5000U);
    desk.document.redo();
    EXPECT_EQ(updates, 3);
    EXPECT_EQ(desk.steps(), 1);
}

} // namespace
} // namespace leapwright::test
