#include "editor/tools/tile_tool.hpp"
#include "editor/tools/tool_table.hpp"

namespace leapwright {
namespace {

/// Fills the like tiles around a cell, or the empty cells as far as the world's edge.
class FillTool final : public TileTool {
    Q_DECLARE_TR_FUNCTIONS(Tool)

public:
    using TileTool::TileTool;

private:
    void paint(const Stroke& stroke) override {
        if (!stroke.finished) {
            return;
        }
        const TileGrid& grid = layer().tiles;
        const Tile old = grid.at(stroke.last);
        const CellRange bounds = old.empty() ? cellsOver(layer(), level().bounds) : *grid.extent();
        const bool byGroup = context().choices().autoTiling;
        const auto cells = floodFrom(grid, stroke.last, bounds, [&](Tile tile) {
            return byGroup ? tiler().areAlike(tile, old) : tile.number() == old.number();
        });
        if (!cells) {
            emit context().noticed(
                tr("That would fill more than %L1 cells. Close the area first.").arg(mostCellsAtOnce));
        } else if (cells->empty()) {
            emit context().noticed(tr("Empty space is filled only inside the world."));
        } else {
            paintAfresh(*cells, stroke.last);
        }
    }

    QString purpose() const override { return tr("Click to fill"); }
};

} // namespace

std::unique_ptr<Tool> makeFillTool(ToolContext& context) {
    return std::make_unique<FillTool>(context);
}

} // namespace leapwright
