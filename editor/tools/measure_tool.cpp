#include "editor/tools/marks.hpp"
#include "editor/tools/tool_table.hpp"

namespace leapwright {
namespace {

class MeasureTool final : public Tool {
    Q_DECLARE_TR_FUNCTIONS(Tool)

public:
    using Tool::Tool;

    bool press(const Pointer& pointer) override {
        from_ = snappedEnd(pointer);
        to_ = *from_;
        finished_ = false;
        return true;
    }

    void drag(const Pointer& pointer) override { to_ = snappedEnd(pointer); }
    void release(const Pointer& /*pointer*/) override { finished_ = true; }

    void reset() override {
        if (!finished_ || from_ == to_) {
            from_.reset();
        }
    }

    void draw(OverlayPainter& painter, const Pointer* pointer) override {
        if (pointer != nullptr) {
            marks::crosshair(painter, snappedEnd(*pointer));
        }
        if (!from_) {
            return;
        }
        const Vec2 bend{to_.x, from_->y};
        painter.polyline(std::array{*from_, bend, to_}, {marks::guide, 1.25, 4});
        painter.line(*from_, to_, {marks::guide, 2});
        for (const Vec2 end : {*from_, to_}) {
            painter.fillCircle(end, 4 * painter.pixel(), marks::guide);
        }
        const Vec2 way = to_ - *from_;
        if (way.x != 0) {
            const double side = way.y < 0 ? 1 : -1;
            painter.label(lerp(*from_, bend, 0.5), distanceText(way.x), {.offset = {0, 16 * side}});
        }
        if (way.y != 0) {
            const double side = way.x < 0 ? -1 : 1;
            painter.label(lerp(bend, to_, 0.5), distanceText(way.y),
                          {.anchor = {(1 - side) / 2, 0.5}, .offset = {8 * side, 0}});
        }
    }

    QString hint(const Pointer* /*pointer*/) override {
        if (!from_) {
            return tr("Drag to measure · Ctrl turns snapping off");
        }
        const Vec2 way = to_ - *from_;
        return (way.y < 0 ? tr("Across %1 · Up %2 · Straight %3") : tr("Across %1 · Down %2 · Straight %3"))
            .arg(distanceText(way.x), distanceText(way.y), distanceText(length(way)));
    }

private:
    Vec2 snappedEnd(const Pointer& pointer) const {
        return context().snapperNear(Box::around(pointer.place, {}), pointer).point(pointer.place).value;
    }

    QString distanceText(double distance) const {
        return tr("%1 px (%2 cells)")
            .arg(marks::figure(std::abs(distance)), marks::figure(std::abs(distance) / level().cellSize));
    }

    std::optional<Vec2> from_;
    Vec2 to_;
    bool finished_ = false;
};

} // namespace

std::unique_ptr<Tool> makeMeasureTool(ToolContext& context) {
    return std::make_unique<MeasureTool>(context);
}

} // namespace leapwright
