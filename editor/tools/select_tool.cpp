#include "core/edit/objects.hpp"
#include "editor/tools/drags/drag.hpp"
#include "editor/tools/handle_marks.hpp"
#include "editor/tools/marks.hpp"
#include "editor/tools/object_commands.hpp"
#include "editor/tools/selection_marks.hpp"
#include "editor/tools/tool_table.hpp"

#include <algorithm>

namespace leapwright {
namespace {

/// What a press would take hold of.
struct Grip {
    enum class Type : std::uint8_t { Nothing, Body, Side, WorldSide, Handle };

    Type type = Type::Nothing;
    ObjectId id = 0;
    BoxSide side;
    Handle handle;
};

bool canResize(const Object& object) {
    return !isPoint(object) && uprightBoxOf(object) == object.box;
}

Qt::CursorShape cursorOfSide(BoxSide side) {
    if (side.x == 0 || side.y == 0) {
        return side.x == 0 ? Qt::SizeVerCursor : Qt::SizeHorCursor;
    }
    return side.x == side.y ? Qt::SizeFDiagCursor : Qt::SizeBDiagCursor;
}

class SelectTool final : public Tool {
    Q_DECLARE_TR_FUNCTIONS(Tool)

public:
    using Tool::Tool;

    bool press(const Pointer& pointer) override {
        grip_ = gripAt(pointer);
        adding_ = pointer.has(Qt::ShiftModifier);
        if (pointer.has(Qt::AltModifier) && grip_->type == Grip::Type::Body) {
            underneath_ = grip_->id;
        }
        if (adding_) {
            return true;
        }
        if (grip_->type == Grip::Type::Nothing) {
            document().select({});
        } else if (grip_->type == Grip::Type::Body && !document().isSelected(grip_->id)) {
            document().select({grip_->id});
        }
        return true;
    }

    bool doubleClick(const Pointer& pointer) override {
        const Grip grip = gripAt(pointer);
        if (grip.type != Grip::Type::Handle) {
            return false;
        }
        if (const auto shorter = withoutWaypoint(*level().objects.find(grip.id), grip.handle)) {
            document().edit(tr("Remove Waypoint"), [&](Level& next) { next.objects.put(*shorter); });
            return true;
        }
        return false;
    }

    void drag(const Pointer& pointer) override {
        if (pointer.travelled && !drag_) {
            drag_ = beginDrag();
        }
        if (drag_) {
            drag_->move(pointer);
        }
    }

    void release(const Pointer& /*pointer*/) override {
        if (drag_) {
            drag_->finish();
        } else if (grip_->type == Grip::Type::Body) {
            Document::Ids ids = adding_ ? document().selection() : Document::Ids();
            if (std::erase(ids, grip_->id) == 0) {
                ids.push_back(grip_->id);
            }
            document().select(std::move(ids));
        }
    }

    void reset() override {
        drag_.reset();
        grip_.reset();
    }

    bool dragsSelection() const override { return drag_ && document().inGesture(); }

    void draw(OverlayPainter& painter, const Pointer* pointer) override {
        if (pointer != nullptr && !grip_) {
            const Grip grip = gripAt(*pointer);
            if (grip.type == Grip::Type::Body && !document().isSelected(grip.id)) {
                outlineObjects(painter, context(), std::span(&grip.id, 1), marks::hovered);
            } else if (grip.type == Grip::Type::WorldSide) {
                marks::outline(painter, level().bounds, marks::hovered);
                drawResizeGrips(painter, level().bounds);
            }
        }
        if (const Object* object = soleSelected(document())) {
            const Vec2 shift = context().shiftOf(object->layer);
            if (canResize(*object)) {
                drawResizeGrips(painter, object->box.moved(shift));
            }
            drawHandles(painter, level(), *object, shift);
        }
        if (drag_) {
            drag_->draw(painter);
        }
    }

    QString hint(const Pointer* pointer) override {
        const Grip grip = pointer != nullptr ? heldOrAt(*pointer) : Grip{};
        switch (grip.type) {
        case Grip::Type::Body:
            return drag_ ? tr("Shift keeps it in line · Ctrl turns snapping off · Esc cancels")
                         : tr("Drag to move · Shift-click adds · Alt-click takes the one underneath");
        case Grip::Type::Side:
            return tr("Drag to resize · Ctrl turns snapping off");
        case Grip::Type::WorldSide:
            return tr("Drag to resize the world");
        case Grip::Type::Handle:
            return hintOf(grip.handle);
        case Grip::Type::Nothing:
            break;
        }
        return tr("Click or drag to select · Space or the middle button pans · Ctrl+wheel zooms");
    }

    Qt::CursorShape cursor(const Pointer& pointer) override {
        const Grip grip = heldOrAt(pointer);
        if (grip.type == Grip::Type::Side || grip.type == Grip::Type::WorldSide) {
            return cursorOfSide(grip.side);
        }
        if (grip.type == Grip::Type::Handle) {
            return Qt::PointingHandCursor;
        }
        return grip.type == Grip::Type::Body && document().isSelected(grip.id) ? Qt::SizeAllCursor : Qt::ArrowCursor;
    }

private:
    static QString hintOf(const Handle& handle) {
        switch (handle.type) {
        case Handle::Type::Waypoint:
            return tr("Drag to move this point · Double-click to remove it");
        case Handle::Type::NewWaypoint:
            return tr("Drag to add a point");
        case Handle::Type::Link:
            return tr("Drag onto an object to link it, or onto nothing to unlink");
        default:
            return tr("Drag to adjust · Ctrl for fine steps");
        }
    }

    std::optional<Grip> gripOn(const Object& object, const Pointer& pointer) const {
        if (std::optional<Handle> handle = handleUnder(context(), pointer)) {
            return Grip{Grip::Type::Handle, object.id, {}, std::move(*handle)};
        }
        const Vec2 place = pointer.place - context().shiftOf(object.layer);
        const auto side = canResize(object) ? sideAt(object.box, place, pointer.reach()) : std::nullopt;
        return side ? std::optional(Grip{Grip::Type::Side, object.id, *side}) : std::nullopt;
    }

    /// Of the objects under the pointer, topmost first.
    ObjectId chosenOf(const std::vector<ObjectId>& under, const Pointer& pointer) const {
        const auto selected = std::ranges::find_if(under, [&](ObjectId id) { return document().isSelected(id); });
        if (pointer.has(Qt::AltModifier)) {
            return under[(selected != under.end() ? selected - under.begin() + 1 : 1) % std::ssize(under)];
        }
        // One that was fetched from underneath can then be dragged.
        return selected != under.end() && *selected == underneath_ ? *selected : under.front();
    }

    Grip gripAt(const Pointer& pointer) const {
        const bool picksOnly = pointer.onlySelects();
        if (const Object* object = picksOnly ? nullptr : soleSelected(document())) {
            if (std::optional<Grip> grip = gripOn(*object, pointer)) {
                return *grip;
            }
        }
        const Box& world = level().bounds;
        const std::vector<ObjectId> under = context().objectsAt(pointer);
        const bool nearlyMisses =
            under.empty() ||
            (!world.contains(pointer.place) && world.contains(footprintOf(level(), *level().objects.find(under[0]))));
        if (const auto side = sideAt(world, pointer.place, pointer.reach()); side && nearlyMisses && !picksOnly) {
            return {Grip::Type::WorldSide, 0, *side};
        }
        return under.empty() ? Grip{} : Grip{Grip::Type::Body, chosenOf(under, pointer)};
    }

    Grip heldOrAt(const Pointer& pointer) const { return grip_ ? *grip_ : gripAt(pointer); }

    std::unique_ptr<Drag> beginDrag() {
        if (adding_ || grip_->type == Grip::Type::Nothing) {
            return beginRegion(context());
        }
        switch (grip_->type) {
        case Grip::Type::WorldSide:
            return beginResize(context(), std::nullopt, grip_->side);
        case Grip::Type::Side:
            return beginResize(context(), grip_->id, grip_->side);
        case Grip::Type::Handle:
            return (grip_->handle.type == Handle::Type::Link ? beginLink : beginHandle)(context(), grip_->id,
                                                                                        grip_->handle);
        default:
            return beginMove(context(), grip_->id);
        }
    }

    /// While the button is down.
    std::optional<Grip> grip_;
    std::unique_ptr<Drag> drag_;
    bool adding_ = false;
    std::optional<ObjectId> underneath_;
};

} // namespace

std::unique_ptr<Tool> makeSelectTool(ToolContext& context) {
    return std::make_unique<SelectTool>(context);
}

} // namespace leapwright
