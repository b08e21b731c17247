#include "editor/tools/tool_table.hpp"

namespace leapwright {

std::span<const ToolEntry> toolTable() {
    static const std::vector<ToolEntry> table{
        {ToolId::Select, "select", Tool::tr("Select"), Qt::Key_S, false, makeSelectTool},
        {ToolId::Box, "box", Tool::tr("Draw Platforms"), Qt::Key_R, false, makeBoxTool},
        {ToolId::Place, "place", Tool::tr("Place Objects"), Qt::Key_O, false, makePlaceTool},
        {ToolId::Area, "area", Tool::tr("Move an Area"), Qt::Key_V, false, makeAreaTool},
        {ToolId::Measure, "measure", Tool::tr("Measure"), Qt::Key_M, false, makeMeasureTool},
        {ToolId::Brush, "brush", Tool::tr("Tile Brush"), Qt::Key_B, true, makeBrushTool},
        {ToolId::Line, "line", Tool::tr("Tile Line"), Qt::Key_L, true, makeLineTool},
        {ToolId::TileBox, "tile-box", Tool::tr("Tile Box"), Qt::Key_P, true, makeTileBoxTool},
        {ToolId::Fill, "fill", Tool::tr("Fill Tiles"), Qt::Key_F, true, makeFillTool},
        {ToolId::Erase, "erase", Tool::tr("Erase Tiles"), Qt::Key_E, true, makeEraseTool},
        {ToolId::Pick, "pick", Tool::tr("Pick Tiles"), Qt::Key_I, true, makePickTool},
    };
    return table;
}

const ToolEntry& entryOf(ToolId tool) {
    return toolTable()[static_cast<std::size_t>(tool)];
}

} // namespace leapwright
