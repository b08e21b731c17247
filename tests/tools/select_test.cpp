#include "core/edit/handles.hpp"
#include "core/elements/kind.hpp"
#include "editor/tools/object_commands.hpp"
#include "tests/support/levels.hpp"
#include "tests/tools/desk.hpp"

#include <gtest/gtest.h>

namespace leapwright::test {
namespace {

using Ids = Document::Ids;

/// Platforms 1 and 2 apart, and 3 lying on 2.
Level threePlatforms() {
    Level level;
    put(level, "platform", {64, 64, 96, 32});
    put(level, "platform", {400, 203, 96, 32});
    put(level, "platform", {432, 192, 96, 32});
    return level;
}

/// Object 1, selected.
struct HandleDesk : Desk {
    HandleDesk(const std::string& kind, Box box, Record fields = {}) {
        document.edit("Add", [&](Level& next) { put(next, kind, box, std::move(fields)); });
        document.select({1});
    }
    Vec2 handle(Handle::Type type, int index = 0) const {
        for (const Handle& each : handlesOf(level(), object(1), 1)) {
            if (each.type == type && each.index == index) {
                return each.place;
            }
        }
        throw std::logic_error("no such handle");
    }
    double figure(std::string_view name) const { return valueOf(object(1), name).number(); }
    std::vector<Vec2> points(std::string_view name) const { return pointsOf(valueOf(object(1), name)); }
};

TEST(Select, AClickTakesTheTopmostAndShiftAddsOrRemoves) {
    Desk desk(threePlatforms());
    desk.click({450, 210});
    EXPECT_EQ(desk.document.selection(), Ids{3});
    desk.click({100, 80}, Qt::ShiftModifier);
    EXPECT_EQ(desk.document.selection(), (Ids{1, 3}));
    desk.click({450, 210}, Qt::ShiftModifier);
    EXPECT_EQ(desk.document.selection(), Ids{1});
    desk.click({300, 100});
    EXPECT_EQ(desk.document.selection(), Ids{});
    EXPECT_EQ(desk.steps(), 0);
}

TEST(Select, AltClickGoesUnderneathAndThatOneIsThenDragged) {
    Desk desk(threePlatforms());
    desk.click({450, 214}, Qt::AltModifier);
    EXPECT_EQ(desk.document.selection(), Ids{2});
    desk.drag({450, 214}, {610, 214});
    EXPECT_EQ(desk.object(2).box.corner(), (Vec2{560, 203}));
    EXPECT_EQ(desk.object(3).box.x, 432);
}

TEST(Select, ARegionTakesWhatItMeetsButNotHiddenOrLockedLayers) {
    Level level = threePlatforms();
    level.layers.push_back({.id = 1, .locked = true});
    level.layers.push_back({.id = 2, .visible = false});
    level.add({.kind = "platform", .box = {64, 64, 96, 32}, .layer = 1});
    level.add({.kind = "platform", .box = {64, 64, 96, 32}, .layer = 2});
    Desk desk(level);
    desk.drag({30, 30}, {410, 210});
    EXPECT_EQ(desk.document.selection(), (Ids{1, 2}));
    desk.click({100, 80});
    EXPECT_EQ(desk.document.selection(), Ids{1});
    selectAll(desk.document);
    EXPECT_EQ(desk.document.selection(), (Ids{1, 2, 3}));
    desk.document.select({1, 4});
    deleteSelection(desk.document);
    EXPECT_EQ(desk.level().objects.size(), 4U);
}

TEST(Select, FindsThingsWhereTheClockAndParallaxShowThem) {
    Level level;
    const ObjectId lift =
        put(level, "lift", {64, 64, 64, 16}, {{"path", pathOf(std::array{Vec2{400, 0}})}, {"speed", 100}, {"wait", 0}});
    level.layers.push_back({.id = 1});
    const ObjectId far = level.add({.kind = "platform", .box = {0, 200, 32, 32}, .layer = 1});
    Desk desk(level);
    desk.tools.context().setViewpoint({120, [](const Layer& layer) { return Vec2{layer.id * 500.0, 0}; }});
    desk.click({296, 72});
    EXPECT_EQ(desk.document.selection(), Ids{lift});
    desk.click({516, 216});
    EXPECT_EQ(desk.document.selection(), Ids{far});
}

TEST(Select, StepsThroughTheObjectsAndInverts) {
    Desk desk(threePlatforms());
    selectNext(desk.document, -1);
    EXPECT_EQ(desk.document.selection(), Ids{3});
    selectNext(desk.document, 1);
    EXPECT_EQ(desk.document.selection(), Ids{1});
    invertSelection(desk.document);
    EXPECT_EQ(desk.document.selection(), (Ids{2, 3}));
}

TEST(Move, ADragIsOneStepAndSnapsUnlessCtrlIsHeld) {
    Desk desk(threePlatforms());
    desk.drag({100, 80}, {135, 110});
    EXPECT_EQ(desk.object(1).box, (Box{96, 96, 96, 32}));
    EXPECT_EQ(desk.steps(), 1);
    desk.drag({130, 110}, {137.3, 113}, Qt::ControlModifier);
    EXPECT_EQ(desk.object(1).box.corner(), (Vec2{103, 99}));
    desk.document.undo();
    desk.document.undo();
    EXPECT_EQ(desk.level(), threePlatforms());
}

TEST(Move, LinesUpWithANeighbourOffTheGrid) {
    Desk desk(threePlatforms());
    desk.drag({100, 80}, {260, 220});
    EXPECT_EQ(desk.object(1).box.corner(), (Vec2{224, 203}));
}

TEST(Move, ACoinLinesUpByItsCentreAndItsArtPullsNothingOffTheGrid) {
    Level level;
    put(level, "coin", {200, 40, 0, 0});
    const ObjectId door = put(level, "door", {64, 160, 16, 64});
    Desk desk(level);
    const double artEdge = footprintOf(level, desk.object(1)).right();
    desk.drag({72, 190}, {artEdge + 9, 190});
    EXPECT_EQ(desk.object(door).box.x, 208);
    desk.drag({200, 40}, {218, 40});
    EXPECT_EQ(desk.object(1).box.x, 216);
}

TEST(Move, AWobblingClickMovesNothing) {
    Desk desk(threePlatforms());
    desk.drag({410, 225}, {412, 227});
    EXPECT_EQ(desk.steps(), 0);
}

TEST(Move, EscapeOrUndoInMidDragLeavesNoTrace) {
    Desk desk(threePlatforms());
    for (const bool byUndo : {false, true}) {
        desk.hold({100, 80}, {200, 150});
        EXPECT_EQ(desk.tools.draggedObjects().size(), 1U);
        byUndo ? desk.document.undo() : desk.tools.escape();
        desk.tools.move({{250, 150}});
        desk.tools.release();
        EXPECT_EQ(desk.level(), threePlatforms());
        EXPECT_FALSE(desk.document.isModified());
    }
}

TEST(Move, DeletingWhatIsHeldEndsTheDrag) {
    Desk desk(threePlatforms());
    desk.tools.press({{100, 80}});
    deleteSelection(desk.document);
    desk.tools.move({{250, 150}});
    EXPECT_FALSE(desk.tools.isDragging());
    EXPECT_EQ(desk.level().objects.size(), 2U);
}

TEST(Move, StaysWithinWhatAFileCanHold) {
    Desk desk(threePlatforms());
    desk.drag({100, 80}, {1e9, -1e9});
    EXPECT_EQ(desk.object(1).box, (Box{coordinateLimit - 96, -coordinateLimit, 96, 32}));
}

TEST(Resize, BySidesAndCornersButNeverInsideOut) {
    Desk desk(threePlatforms());
    desk.click({100, 80});
    desk.drag({160, 80}, {225, 140});
    EXPECT_EQ(desk.object(1).box, (Box{64, 64, 160, 32}));
    desk.drag({64, 64}, {30, 30});
    EXPECT_EQ(desk.object(1).box, (Box{32, 32, 192, 64}));
    desk.drag({100, 96}, {100, -200});
    EXPECT_EQ(desk.object(1).box, (Box{32, 32, 192, 8}));
    EXPECT_EQ(desk.steps(), 3);
}

TEST(Resize, TheWorldByItsEdge) {
    Desk desk(threePlatforms());
    desk.drag({1282, 100}, {1922, 130});
    desk.drag({600, -2}, {600, -162});
    EXPECT_EQ(desk.level().bounds, (Box{0, -160, 1920, 520}));
}

TEST(Handles, WaypointsAreMovedAddedAndRemovedButOneAlwaysStays) {
    HandleDesk desk("lift", {64, 64, 64, 16}, {{"path", pathOf(std::array{Vec2{160, 0}})}});
    desk.drag(desk.handle(Handle::Type::Waypoint), {418, 137});
    EXPECT_EQ(desk.points("path"), (std::vector<Vec2>{{320, 64}}));
    desk.drag(desk.handle(Handle::Type::NewWaypoint), {256, 232});
    EXPECT_EQ(desk.points("path"), (std::vector<Vec2>{{160, 160}, {320, 64}}));
    for (int time = 0; time < 2; ++time) {
        desk.tools.doubleClick({desk.handle(Handle::Type::Waypoint)});
        desk.tools.release();
        EXPECT_EQ(desk.points("path"), (std::vector<Vec2>{{320, 64}}));
    }
}

TEST(Handles, ShapeAPolygon) {
    HandleDesk desk("polygon", {160, 160, 0, 0});
    desk.drag(desk.handle(Handle::Type::Waypoint, 1), {177, 63});
    EXPECT_EQ(desk.points("points")[1], (Vec2{16, -96}));
}

TEST(Handles, AimACameraAndSweepPastHalfACircle) {
    HandleDesk desk("camera", {200, 200, 0, 0});
    desk.drag(desk.handle(Handle::Type::Aim), {401, 203});
    EXPECT_EQ(desk.figure("angle"), 0);
    EXPECT_EQ(desk.figure("range"), 200);
    desk.hold(desk.handle(Handle::Type::Sweep), {80, 200});
    desk.tools.move({{200, 80}});
    desk.tools.release();
    EXPECT_EQ(desk.figure("sweep"), 270);
}

TEST(Handles, OneCornerSetsHowFarAndHowWideAGuardSees) {
    HandleDesk desk("guard", {185, 185, 30, 30});
    desk.drag(desk.handle(Handle::Type::Cone), {96, 140});
    EXPECT_EQ(desk.figure("half_angle"), 30);
    EXPECT_EQ(desk.figure("range"), 120);
}

TEST(Handles, SetABoostASpringAndABelt) {
    HandleDesk boost("boost", {88, 188, 24, 24});
    boost.drag(boost.handle(Handle::Type::Thrust), {0, 200});
    EXPECT_EQ(std::abs(boost.figure("angle")), 180);
    EXPECT_EQ(boost.figure("speed"), 400);

    HandleDesk spring("spring", {84, 300, 32, 16});
    spring.drag(spring.handle(Handle::Type::Throw), {100, 200}, Qt::ControlModifier);
    EXPECT_NEAR(spring.figure("speed"), std::sqrt(2 * spring.level().tuning.gravity * 100), 0.5);

    HandleDesk belt("conveyor", {136, 100, 128, 24});
    belt.drag(belt.handle(Handle::Type::Belt), {150, 88});
    EXPECT_EQ(belt.figure("speed"), -200);
}

TEST(Handles, ALinkTakesOnlyATargetOfItsKind) {
    HandleDesk desk("door", {64, 64, 32, 64});
    desk.document.edit("Add", [](Level& level) {
        put(level, "key", {300, 100, 0, 0});
        put(level, "coin", {400, 100, 0, 0});
    });
    const auto keyAfterDropOn = [&](Vec2 place) {
        desk.drag(desk.handle(Handle::Type::Link), place);
        return desk.object(1).fields["key"];
    };
    EXPECT_EQ(keyAfterDropOn({300, 100}), Value(2));
    EXPECT_EQ(keyAfterDropOn({400, 100}), Value(2));
    EXPECT_EQ(keyAfterDropOn({500, 100}), Value());
}

TEST(Measure, TellsTheDistanceAndChangesNothing) {
    Desk desk(threePlatforms());
    desk.take(ToolId::Measure);
    desk.drag({401, 204}, {161, 65});
    EXPECT_TRUE(desk.tools.hint().startsWith("Across 240 px (15 cells) · Up 139 px")) << qPrintable(desk.tools.hint());
    EXPECT_EQ(desk.steps(), 0);
}

} // namespace
} // namespace leapwright::test
