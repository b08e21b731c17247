#include "editor/tools/handle_marks.hpp"
#include "editor/tools/object_commands.hpp"
#include "editor/tools/tool_table.hpp"

namespace leapwright {
namespace {

/// Lends the pointer to the select tool while it is on a handle, so that a lift's path can be shaped as soon as the
/// lift is placed. Edges are left to the other tool, as the next box often begins on one.
class WithHandles final : public Tool {
public:
    WithHandles(ToolContext& context, std::unique_ptr<Tool> tool)
        : Tool(context), tool_(std::move(tool)), select_(makeSelectTool(context)) {}

    bool press(const Pointer& pointer) override {
        Tool& tool = toolAt(&pointer);
        pressed_ = tool.press(pointer) ? &tool : nullptr;
        return pressed_ != nullptr;
    }

    bool doubleClick(const Pointer& pointer) override { return toolAt(&pointer).doubleClick(pointer); }
    void drag(const Pointer& pointer) override { pressed_->drag(pointer); }
    void release(const Pointer& pointer) override { pressed_->release(pointer); }
    void reset() override { std::exchange(pressed_, nullptr)->reset(); }
    bool dragsSelection() const override { return pressed_ != nullptr && pressed_->dragsSelection(); }

    void draw(OverlayPainter& painter, const Pointer* pointer) override {
        Tool& tool = toolAt(pointer);
        tool.draw(painter, pointer);
        if (const Object* object = soleSelected(document()); object != nullptr && &tool != select_.get()) {
            drawHandles(painter, level(), *object, context().shiftOf(object->layer));
        }
    }

    QString hint(const Pointer* pointer) override { return toolAt(pointer).hint(pointer); }
    Qt::CursorShape cursor(const Pointer& pointer) override { return toolAt(&pointer).cursor(pointer); }

private:
    Tool& toolAt(const Pointer* pointer) const {
        if (pressed_ != nullptr) {
            return *pressed_;
        }
        return pointer != nullptr && handleUnder(context(), *pointer) ? *select_ : *tool_;
    }

    std::unique_ptr<Tool> tool_;
    std::unique_ptr<Tool> select_;
    Tool* pressed_ = nullptr;
};

} // namespace

std::unique_ptr<Tool> withHandles(ToolContext& context, std::unique_ptr<Tool> tool) {
    return std::make_unique<WithHandles>(context, std::move(tool));
}

} // namespace leapwright
