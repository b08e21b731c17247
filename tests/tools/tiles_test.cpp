#include "core/edit/cells.hpp"
#include "core/edit/tilesets.hpp"
#include "core/level/tile_shapes.hpp"
#include "tests/tools/desk.hpp"

#include <gtest/gtest.h>

namespace leapwright::test {
namespace {

struct TileDesk : Desk {
    using Desk::Desk;

    static Vec2 in(int x, int y) { return {x * 32.0 + 16, y * 32.0 + 16}; }
    const TileGrid& grid() const { return level().layers.front().tiles; }

    /// A hexadecimal digit for each tile's index, with a bar between rows.
    std::string picture() const {
        std::string text;
        const CellRange range = grid().extent().value_or(CellRange{});
        for (const Cell cell : cellsIn(range)) {
            text += cell.x == range.x && cell.y != range.y ? "|" : "";
            text += grid().at(cell).empty() ? '.' : "0123456789abcdef"[level().sourceOf(grid().at(cell)).index];
        }
        return text;
    }
};

Level levelWithSheet(int columns, int rows, bool autoTiled) {
    Tileset sheet = sheetOf("Sheet", {"/art/sheet.png", {columns * 32.0, rows * 32.0}}, {32, 32}, 0, 0);
    if (autoTiled) {
        makeAutoTiles(sheet, {0, 0, columns, rows});
    }
    Level level;
    addTileset(level, sheet);
    return level;
}

TEST(Tiles, TheFirstStrokeMakesASolidLayerAndLeavesNoGaps) {
    TileDesk desk;
    desk.take(ToolId::Brush);
    desk.tools.press({TileDesk::in(-2, 3)});
    desk.tools.move({TileDesk::in(3, 3)});
    desk.tools.release();
    EXPECT_EQ(desk.picture(), "111111");
    const Layer& layer = desk.level().layers.front();
    EXPECT_EQ(desk.document.currentLayer(), layer.id);
    EXPECT_EQ(roleOf(layer, desk.level().sourceOf(layer.tiles.at({-2, 3}))), Role::Solid);
    desk.document.undo();
    EXPECT_EQ(desk.level(), Level{});
}

TEST(Tiles, ErasingNothingMakesNoLayerAndEscapeTakesAStrokeBack) {
    TileDesk desk;
    desk.take(ToolId::Erase);
    desk.drag(TileDesk::in(0, 0), TileDesk::in(5, 5));
    desk.take(ToolId::Brush);
    desk.hold(TileDesk::in(0, 0), TileDesk::in(5, 5));
    desk.tools.escape();
    EXPECT_EQ(desk.level(), Level{});
    EXPECT_EQ(desk.steps(), 0);
}

TEST(Tiles, BoxLineEraseAndFill) {
    TileDesk desk;
    desk.take(ToolId::TileBox);
    desk.drag(TileDesk::in(4, 3), TileDesk::in(0, 0));
    desk.drag(TileDesk::in(1, 1), TileDesk::in(3, 2), {}, Qt::RightButton);
    EXPECT_EQ(desk.picture(), "11111|1...1|1...1|11111");
    desk.tools.context().setBrush(terrainBrush(Role::Ladder));
    desk.take(ToolId::Line);
    desk.drag(TileDesk::in(2, 0), TileDesk::in(3, 3), Qt::ShiftModifier);
    desk.tools.context().setBrush(terrainBrush(Role::Water));
    desk.take(ToolId::Fill);
    desk.click(TileDesk::in(1, 1));
    desk.take(ToolId::Erase);
    desk.click(TileDesk::in(4, 0));
    EXPECT_EQ(desk.picture(), "1141.|164.1|164.1|11411");
    EXPECT_EQ(desk.steps(), 5);
}

TEST(Tiles, AFillStopsAtTheWorldsEdge) {
    TileDesk desk(Level{.bounds = {0, 0, 96, 50}});
    desk.take(ToolId::Fill);
    desk.click(TileDesk::in(9, 9));
    EXPECT_EQ(desk.notices.size(), 1);
    desk.click(TileDesk::in(1, 1));
    EXPECT_EQ(desk.picture(), "111|111");
}

TEST(Tiles, AHugeBoxIsRefused) {
    TileDesk desk;
    desk.take(ToolId::TileBox);
    desk.drag({0, 0}, {5e6, 5e6});
    EXPECT_TRUE(desk.grid().empty());
    EXPECT_EQ(desk.notices.size(), 1);
}

TEST(Tiles, ALockedLayerIsLeftAlone) {
    TileDesk desk;
    desk.take(ToolId::Brush);
    desk.click(TileDesk::in(0, 0));
    desk.document.edit("Lock", [](Level& level) { level.layers.front().locked = true; });
    desk.click(TileDesk::in(1, 0));
    EXPECT_EQ(desk.picture(), "1");
    EXPECT_EQ(desk.notices.size(), 1);
}

TEST(Tiles, APickedBlockIsAStampThatFlipsAndTurns) {
    TileDesk desk(levelWithSheet(4, 4, false));
    ToolContext& context = desk.tools.context();
    context.setBrush({{2, 2, {{2}, {3}, {4}, {}}}});
    desk.take(ToolId::Brush);
    desk.drag(TileDesk::in(1, 1), TileDesk::in(3, 1));
    EXPECT_EQ(desk.picture(), "1212|3.3.");

    desk.take(ToolId::Pick);
    desk.drag(TileDesk::in(1, 0), TileDesk::in(2, 1));
    EXPECT_EQ(context.choices().tool, ToolId::Brush);
    const TilePattern picked = context.brush().pattern;
    EXPECT_EQ(picked, (TilePattern{2, 2, {{3}, {2}, {}, {4}}}));
    EXPECT_EQ(flipped(picked, Axis::Horizontal).at(0, 0), Tile{2 | Tile::flipX});
    EXPECT_EQ(turned(picked).at(1, 0), Tile{3 | Tile::flipDiagonal | Tile::flipX});
    EXPECT_EQ(turned(turned(picked)), flipped(flipped(picked, Axis::Horizontal), Axis::Vertical));
}

TEST(Area, MovesCopiesAndClearsTilesWithTheObjectsWhollyInside) {
    Level level = levelWithSheet(4, 4, true);
    const ObjectId coin = level.add({.kind = "coin", .box = {112, -16}});
    const ObjectId floor = level.add({.kind = "platform", .box = {0, -32, 400, 8}});
    TileDesk desk(level);
    desk.tools.context().setBrush({{1, 1, {{1}}}});
    desk.take(ToolId::Brush);
    desk.drag(TileDesk::in(0, 0), TileDesk::in(3, 0));
    desk.take(ToolId::Area);
    desk.drag(TileDesk::in(2, -1), TileDesk::in(3, 0));
    desk.drag(TileDesk::in(2, 0), TileDesk::in(3, 0));
    EXPECT_EQ(desk.picture(), "df.df");
    EXPECT_EQ(desk.object(coin).box.x, 144);
    EXPECT_EQ(desk.object(floor).box.x, 0);

    desk.drag(TileDesk::in(3, 0), TileDesk::in(5, 0), Qt::ControlModifier);
    EXPECT_EQ(desk.picture(), "df.deef");
    EXPECT_EQ(desk.level().objects.size(), 3U);
    desk.tools.erase();
    EXPECT_EQ(desk.picture(), "df.df");
    EXPECT_EQ(desk.level().objects.size(), 2U);
    EXPECT_EQ(desk.steps(), 4);
}

TEST(Tilesets, AreCutWithMarginAndSpacingAndLeaveWithTheirTiles) {
    EXPECT_EQ(sheetOf("", {"a.png", {2 + 16 + 1 + 16 + 2, 70}}, {16, 16}, 2, 1).tileCount, 8);
    TileDesk desk(levelWithSheet(4, 4, false));
    desk.take(ToolId::Brush);
    desk.click(TileDesk::in(0, 0));
    desk.tools.context().setBrush({{1, 1, {{6}}}});
    desk.click(TileDesk::in(1, 0));
    EXPECT_EQ(desk.picture(), "15");
    desk.document.edit("Remove", [](Level& level) { removeTileset(level, 1); });
    EXPECT_EQ(desk.picture(), "1");
    EXPECT_TRUE(desk.tools.context().brush().isTerrain);
}

TEST(Tilesets, KeepEachTileInItsColumnAndRowWhenTheSheetGrowsOrShrinks) {
    TileDesk desk(levelWithSheet(3, 3, true));
    desk.tools.context().setBrush({{1, 1, {{1}}}});
    desk.take(ToolId::TileBox);
    desk.drag(TileDesk::in(0, 0), TileDesk::in(2, 2));
    Recut recut{1};
    const auto recutTo = [&](double columns) {
        const Tileset sheet = sheetOf("", {"/art/wider.png", {columns * 32, 96}}, {32, 32}, 0, 0);
        desk.document.edit("Recut", [&](Level& level) { recut = recutTileset(level, recut.firstTile, sheet); });
    };
    recutTo(5);
    EXPECT_EQ(desk.picture(), "012|567|abc");
    EXPECT_EQ(recut.lost, 0);
    ASSERT_EQ(desk.level().tilesets.size(), 1U);
    EXPECT_EQ(autoTilesOf(*desk.level().tilesets[0]).at(0).at(6), 255);
    recutTo(2);
    EXPECT_EQ(desk.picture(), "01|23|45");
    EXPECT_EQ(recut.lost, 3);
}

TEST(AutoTiles, SixteenTilesFollowPaintingAndErasing) {
    TileDesk desk(levelWithSheet(4, 4, true));
    desk.tools.context().setBrush({{1, 1, {{1}}}});
    desk.take(ToolId::TileBox);
    desk.drag(TileDesk::in(0, 0), TileDesk::in(3, 2));
    EXPECT_EQ(desk.picture(), "1223|5667|9aab");
    desk.drag(TileDesk::in(2, 0), TileDesk::in(2, 2), {}, Qt::RightButton);
    EXPECT_EQ(desk.picture(), "13.0|57.4|9b.8");
}

TEST(AutoTiles, BlobLayoutsHaveTheExactTileForEveryCase) {
    for (const auto& [columns, rows] : {std::pair(7, 7), std::pair(12, 4)}) {
        const Level level = levelWithSheet(columns, rows, true);
        const AutoTileGroup group = autoTilesOf(*level.tilesets[0]).at(0);
        ASSERT_EQ(group.size(), 47U);
        const AutoTiler tiler(level);
        for (unsigned around = 0; around < 256; ++around) {
            std::vector<Cell> cells(1);
            for (unsigned i = 0; i < neighbourSteps.size(); ++i) {
                cells.push_back((around >> i & 1U) != 0 ? neighbourSteps[i] : Cell{});
            }
            TileGrid grid;
            paintCells(grid, cells, {1, 1, {{2}}}, {}, &tiler);
            EXPECT_EQ(group.at(level.sourceOf(grid.at({})).index), tidied(around));
        }
    }
}

TEST(AutoTiles, TilesCanBeMarkedOneByOne) {
    Level level = levelWithSheet(3, 1, true);
    changeTileset(level, 1, [](Tileset& sheet) {
        for (const auto& [index, neighbour] :
             {std::pair(0, 0), {0, 4}, {0, 6}, {1, 0}, {1, 4}, {2, 0}, {2, 2}, {2, 4}}) {
            toggleJoin(sheet, index, neighbour);
        }
    });
    TileDesk desk(level);
    desk.tools.context().setBrush({{1, 1, {{1}}}});
    desk.take(ToolId::Brush);
    desk.drag(TileDesk::in(0, 0), TileDesk::in(3, 0));
    EXPECT_EQ(desk.picture(), "0112");
}

} // namespace
} // namespace leapwright::test
