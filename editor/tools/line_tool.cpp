#include "editor/tools/tile_tool.hpp"
#include "editor/tools/tool_table.hpp"

namespace leapwright {
namespace {

/// The nearest end that makes the line level, upright or diagonal.
Cell straightened(Cell from, Cell to) {
    const int across = std::abs(to.x - from.x);
    const int down = std::abs(to.y - from.y);
    if (across > 2 * down || down > 2 * across) {
        return across > down ? Cell{to.x, from.y} : Cell{from.x, to.y};
    }
    const int steps = std::min(across, down);
    return {from.x + (to.x < from.x ? -steps : steps), from.y + (to.y < from.y ? -steps : steps)};
}

class LineTool final : public TileTool {
    Q_DECLARE_TR_FUNCTIONS(Tool)

public:
    using TileTool::TileTool;

private:
    void paint(const Stroke& stroke) override {
        if (!stroke.finished) {
            const Cell end = stroke.straight ? straightened(stroke.first, stroke.last) : stroke.last;
            paintAfresh(dabsAlong(stroke.first, end, stroke.first), stroke.first);
        }
    }

    QString purpose() const override { return tr("Drag a line, with Shift a straight one"); }
};

} // namespace

std::unique_ptr<Tool> makeLineTool(ToolContext& context) {
    return std::make_unique<LineTool>(context);
}

} // namespace leapwright
