#include "editor/tools/drags/drag.hpp"
#include "editor/tools/marks.hpp"
#include "editor/tools/object_commands.hpp"

namespace leapwright {
namespace {

class MoveDrag final : public Drag {
    Q_DECLARE_TR_FUNCTIONS(Drag)

public:
    MoveDrag(ToolContext& context, ObjectId held)
        : context_(context), held_(*context.level().objects.find(held)),
          footprint_(footprintOf(context.level(), held_)), snapping_(snappingBoxOf(context.level(), held_)),
          ids_(editableSelection(context.document())) {
        context.document().beginGesture(tr("Move"));
    }

    void move(const Pointer& pointer) override {
        Document& document = context_.document();
        const Vec2 by = pointer.way();
        const Snapper snapper = context_.snapperNear(snapping_.moved(by), pointer, ids_);
        const Vec2 before = std::exchange(snapped_, snapper.drag(snapping_, held_.box.corner(), by)).value;
        if (snapped_.value != before) {
            Level next = document.gestureBase();
            moveObjects(next, ids_, snapped_.value);
            document.updateGesture(std::move(next));
        }
    }

    void draw(OverlayPainter& painter) override {
        const Vec2 shift = context_.shiftOf(held_.layer);
        marks::guides(painter, snapped_.guides, shift);
        marks::caption(painter, footprint_.moved(snapped_.value + shift),
                       marks::placeText(held_.box.corner() + snapped_.value));
    }

private:
    ToolContext& context_;
    Object held_;
    Box footprint_;
    Box snapping_;
    Document::Ids ids_;
    Snapped snapped_;
};

} // namespace

std::unique_ptr<Drag> beginMove(ToolContext& context, ObjectId held) {
    return std::make_unique<MoveDrag>(context, held);
}

} // namespace leapwright
