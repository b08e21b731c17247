#include "editor/tools/drags/drag.hpp"
#include "editor/tools/marks.hpp"

namespace leapwright {
namespace {

class ResizeDrag final : public Drag {
    Q_DECLARE_TR_FUNCTIONS(Drag)

public:
    ResizeDrag(ToolContext& context, std::optional<ObjectId> id, BoxSide side) : context_(context), side_(side) {
        if (id) {
            object_ = *context.level().objects.find(*id);
        }
        first_ = box_ = object_ ? object_->box : context.level().bounds;
        context.document().beginGesture(id ? tr("Resize") : tr("Resize World"));
    }

    void move(const Pointer& pointer) override {
        Document& document = context_.document();
        const Box held = Box::around(placeOf(first_, side_), {});
        const Vec2 way = pointer.place - pointer.origin;
        const Vec2 by{side_.x != 0 ? way.x : 0, side_.y != 0 ? way.y : 0};
        const Snapper snapper = context_.snapperNear(held.moved(by), pointer, document.selection());
        Snapped snapped = snapper.drag(held, held.corner(), by);
        guides_ = std::move(snapped.guides);
        std::erase_if(guides_,
                      [&](const Guide& guide) { return (guide.from.x == guide.to.x ? side_.x : side_.y) == 0; });

        const Box box = resized(first_, side_, held.corner() + snapped.value, std::ceil(snapper.grid / 2));
        if (std::exchange(box_, box) == box) {
            return;
        }
        Level next = document.gestureBase();
        if (object_) {
            object_->box = box;
            next.objects.put(*object_);
        } else {
            next.bounds = box;
        }
        document.updateGesture(std::move(next));
    }

    void draw(OverlayPainter& painter) override {
        const Vec2 shift = object_ ? context_.shiftOf(object_->layer) : Vec2{};
        marks::guides(painter, guides_, shift);
        if (!object_) {
            marks::outline(painter, box_, marks::selected);
        }
        const Box under = object_ ? box_.moved(shift) : Box::around(placeOf(box_, side_), {});
        marks::caption(painter, under, marks::sizeText(box_.size()));
    }

private:
    ToolContext& context_;
    BoxSide side_;
    std::optional<Object> object_;
    Box first_;
    Box box_;
    std::vector<Guide> guides_;
};

} // namespace

std::unique_ptr<Drag> beginResize(ToolContext& context, std::optional<ObjectId> id, BoxSide side) {
    return std::make_unique<ResizeDrag>(context, id, side);
}

} // namespace leapwright
