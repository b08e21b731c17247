#include "editor/tools/tile_tool.hpp"
#include "editor/tools/tool_table.hpp"

namespace leapwright {
namespace {

/// Paints or erases wherever the pointer goes, with no gaps however fast it moves.
class BrushTool final : public TileTool {
    Q_DECLARE_TR_FUNCTIONS(Tool)

public:
    BrushTool(ToolContext& context, Use use) : TileTool(context, use), erases_(use == Use::Erase) {}

private:
    void paint(const Stroke& stroke) override {
        if (!stroke.finished) {
            paintMore(dabsAlong(stroke.previous, stroke.last, stroke.first), stroke.first);
        }
    }

    QString purpose() const override { return erases_ ? tr("Drag to erase tiles") : tr("Drag to paint"); }

    bool erases_;
};

} // namespace

std::unique_ptr<Tool> makeBrushTool(ToolContext& context) {
    return std::make_unique<BrushTool>(context, TileTool::Use::Paint);
}

std::unique_ptr<Tool> makeEraseTool(ToolContext& context) {
    return std::make_unique<BrushTool>(context, TileTool::Use::Erase);
}

} // namespace leapwright
