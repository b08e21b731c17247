#include "core/edit/area.hpp"
#include "core/edit/cells.hpp"
#include "editor/tools/marks.hpp"
#include "editor/tools/selection_marks.hpp"
#include "editor/tools/tool_table.hpp"

namespace leapwright {
namespace {

/// A larger area is only outlined until the button is let go.
constexpr std::int64_t mostMovedLive = 128 * 128;

/// Marks a part of the level, and moves, copies or clears its tiles and objects together.
class AreaTool final : public Tool {
    Q_DECLARE_TR_FUNCTIONS(Tool)

public:
    using Tool::Tool;

    bool press(const Pointer& pointer) override {
        document().select({});
        grid_ = areaGridOf(level());
        if (isOnArea(pointer)) {
            held_ = area_;
            move_ = {};
            document().beginGesture(tr("Move Area"));
        } else {
            area_.reset();
            revision_ = document().revision();
        }
        return true;
    }

    void drag(const Pointer& pointer) override {
        if (pointer.travelled && held_) {
            moveTo(pointer);
        } else if (pointer.travelled) {
            mark(boxOfCells(grid_, rangeBetween(cellUnder(grid_, pointer.origin), cellUnder(grid_, pointer.place))));
        }
    }

    void release(const Pointer& /*pointer*/) override {
        if (held_ && !movesLive()) {
            showMove();
        } else if (area_ && mostCellsIn(level(), area_->box) > mostCellsAtOnce) {
            area_.reset();
            emit context().noticed(tr("An area holds no more than %L1 tiles.").arg(mostCellsAtOnce));
        }
    }

    void reset() override { held_.reset(); }

    bool erase() override {
        if (!isMarked() || held_) {
            return false;
        }
        const bool autoTiling = context().choices().autoTiling;
        document().edit(tr("Clear Area"), [&](Level& next) { clearArea(next, *area_, autoTiling); });
        return true;
    }

    void draw(OverlayPainter& painter, const Pointer* /*pointer*/) override {
        if (isMarked()) {
            outlineObjects(painter, context(), area_->objects, marks::selected);
            marks::region(painter, area_->box, marks::selected);
            marks::caption(painter, area_->box,
                           held_ ? marks::placeText(move_.by) : marks::sizeText(area_->box.size()));
        }
    }

    QString hint(const Pointer* /*pointer*/) override {
        return isMarked() ? tr("Drag the area to move it · Ctrl copies · Shift keeps it in line · Del clears it")
                          : tr("Drag around tiles and objects, to move them together");
    }

    Qt::CursorShape cursor(const Pointer& pointer) override {
        return held_ || isOnArea(pointer) ? Qt::SizeAllCursor : Qt::CrossCursor;
    }

private:
    /// Any other change, such as an undo, drops the mark.
    bool isMarked() const { return area_ && revision_ == document().revision(); }
    bool isOnArea(const Pointer& pointer) const { return isMarked() && area_->box.contains(pointer.place); }
    bool movesLive() const { return mostCellsIn(document().gestureBase(), held_->box) <= mostMovedLive; }

    void mark(const Box& box) {
        if (!area_ || area_->box != box) {
            area_ = {box, objectsIn(level(), context().index(), {}, box)};
            // A floor that runs on beyond the area stays.
            std::erase_if(area_->objects, [&](ObjectId id) { return !box.contains(level().objects.find(id)->box); });
        }
    }

    void moveTo(const Pointer& pointer) {
        const Vec2 way = withinLimits(held_->box.moved(pointer.way())).corner() - held_->box.corner();
        const AreaMove move{{roundTo(way.x, grid_.cellSize.x), roundTo(way.y, grid_.cellSize.y)},
                            pointer.has(Qt::ControlModifier),
                            context().choices().autoTiling};
        if (move.by == move_.by && move.copies == move_.copies) {
            return;
        }
        move_ = move;
        if (movesLive()) {
            showMove();
        } else {
            area_->box = held_->box.moved(move.by);
        }
    }

    void showMove() {
        Level next = document().gestureBase();
        area_ = moveArea(next, *held_, move_);
        document().updateGesture(std::move(next));
        revision_ = document().revision();
    }

    Layer grid_;
    std::optional<Area> area_;
    std::uint64_t revision_ = 0;
    /// The area as it was when the drag that moves it began.
    std::optional<Area> held_;
    AreaMove move_;
};

} // namespace

std::unique_ptr<Tool> makeAreaTool(ToolContext& context) {
    return std::make_unique<AreaTool>(context);
}

} // namespace leapwright
