#pragma once

#include "editor/tools/tool.hpp"

#include <span>

namespace leapwright {

struct ToolEntry {
    ToolId id;
    /// Its action is "tool.NAME" and its icon "tool-NAME".
    QString name;
    QString title;
    Qt::Key key;
    bool paintsTiles;
    std::unique_ptr<Tool> (*make)(ToolContext& context);
};

/// In the order of ToolId and of the tool bar.
std::span<const ToolEntry> toolTable();
const ToolEntry& entryOf(ToolId tool);

std::unique_ptr<Tool> makeSelectTool(ToolContext& context);
std::unique_ptr<Tool> makeBoxTool(ToolContext& context);
std::unique_ptr<Tool> makePlaceTool(ToolContext& context);
std::unique_ptr<Tool> makeAreaTool(ToolContext& context);
std::unique_ptr<Tool> makeMeasureTool(ToolContext& context);
std::unique_ptr<Tool> makeBrushTool(ToolContext& context);
std::unique_ptr<Tool> makeLineTool(ToolContext& context);
std::unique_ptr<Tool> makeTileBoxTool(ToolContext& context);
std::unique_ptr<Tool> makeFillTool(ToolContext& context);
std::unique_ptr<Tool> makeEraseTool(ToolContext& context);
std::unique_ptr<Tool> makePickTool(ToolContext& context);
/// The same tool, except that the handles of the selected object can be dragged too.
std::unique_ptr<Tool> withHandles(ToolContext& context, std::unique_ptr<Tool> tool);

} // namespace leapwright
