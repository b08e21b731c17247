#include "editor/tools/tile_tool.hpp"
#include "editor/tools/tool_table.hpp"

namespace leapwright {
namespace {

/// A larger box is only outlined until the button is let go.
constexpr std::int64_t mostPaintedLive = 128 * 128;

class TileBoxTool final : public TileTool {
    Q_DECLARE_TR_FUNCTIONS(Tool)

public:
    using TileTool::TileTool;

private:
    void paint(const Stroke& stroke) override {
        const CellRange box = *coverOf(stroke);
        if (stroke.finished && countOf(box) > mostCellsAtOnce) {
            emit context().noticed(tr("A box holds no more than %L1 tiles.").arg(mostCellsAtOnce));
        }
        const bool paints = countOf(box) <= (stroke.finished ? mostCellsAtOnce : mostPaintedLive);
        const CellRange dab = dabAt({});
        paintAfresh(paints ? cellsIn(box) : std::vector<Cell>(), {box.x - dab.x, box.y - dab.y});
    }

    std::optional<CellRange> coverOf(const Stroke& stroke) const override {
        return rangeBetween(stroke.first, stroke.last);
    }

    QString purpose() const override { return tr("Drag a box of tiles"); }
};

} // namespace

std::unique_ptr<Tool> makeTileBoxTool(ToolContext& context) {
    return std::make_unique<TileBoxTool>(context);
}

} // namespace leapwright
