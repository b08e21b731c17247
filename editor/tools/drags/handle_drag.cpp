#include "editor/tools/drags/drag.hpp"
#include "editor/tools/marks.hpp"

namespace leapwright {
namespace {

class HandleDrag final : public Drag {
    Q_DECLARE_TR_FUNCTIONS(Drag)

public:
    HandleDrag(ToolContext& context, ObjectId id, Handle handle)
        : context_(context), object_(*context.level().objects.find(id)), handle_(std::move(handle)) {
        context.document().beginGesture(handle_.shapesPath() ? tr("Shape Path") : tr("Adjust"));
    }

    void move(const Pointer& pointer) override {
        Document& document = context_.document();
        Vec2 by = pointer.place - pointer.origin;
        if (handle_.shapesPath()) {
            // What snaps is the object as it will stand there, which may line up with its own first place too.
            ghost_ = Box::around(handle_.place, object_.box.size() / 2);
            const auto ignored = object_.box.size() == Vec2{} ? std::span(&object_.id, 1) : std::span<ObjectId>();
            Snapped snapped =
                context_.snapperNear(ghost_.moved(by), pointer, ignored).move(ghost_, ghost_.corner(), by);
            by = snapped.value;
            guides_ = std::move(snapped.guides);
            ghost_ = ghost_.moved(by);
        }
        // A sweep goes on from where it has got to; the others start afresh each time.
        const Object& from = handle_.type == Handle::Type::Sweep ? *document.level().objects.find(object_.id) : object_;
        const bool rounded = context_.choices().snapping && !pointer.has(Qt::ControlModifier);
        Level next = document.gestureBase();
        next.objects.put(withHandleAt(next, from, handle_, handle_.place + by, rounded));
        if (next.objects != document.level().objects) {
            document.updateGesture(std::move(next));
        }
    }

    void draw(OverlayPainter& painter) override {
        if (handle_.shapesPath()) {
            const Vec2 shift = context_.shiftOf(object_.layer);
            marks::guides(painter, guides_, shift);
            painter.strokeBox(ghost_.moved(shift), {marks::selected, 1.5, 4});
            marks::caption(painter, ghost_.moved(shift), marks::placeText(ghost_.centre() - object_.box.centre()));
        }
    }

private:
    ToolContext& context_;
    Object object_;
    Handle handle_;
    Box ghost_;
    std::vector<Guide> guides_;
};

} // namespace

std::unique_ptr<Drag> beginHandle(ToolContext& context, ObjectId id, Handle handle) {
    return std::make_unique<HandleDrag>(context, id, std::move(handle));
}

} // namespace leapwright
