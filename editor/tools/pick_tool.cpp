#include "editor/tools/tile_tool.hpp"
#include "editor/tools/tool_table.hpp"

namespace leapwright {
namespace {

class PickTool final : public TileTool {
    Q_DECLARE_TR_FUNCTIONS(Tool)

public:
    explicit PickTool(ToolContext& context) : TileTool(context, Use::Pick) {}

private:
    QString purpose() const override { return tr("Click a tile to paint with it · Drag to take a block as a stamp"); }
};

} // namespace

std::unique_ptr<Tool> makePickTool(ToolContext& context) {
    return std::make_unique<PickTool>(context);
}

} // namespace leapwright
