#include "editor/tools/tool_box.hpp"

#include "editor/tools/marks.hpp"
#include "editor/tools/object_commands.hpp"
#include "editor/tools/tool_table.hpp"

namespace leapwright {
namespace {

/// In pixels of the screen: a hand that clicks wobbles by less.
constexpr double leastTravel = 4;

} // namespace

ToolBox::ToolBox(Document& document) : context_(document), selectionMarks_(context_) {
    takeUpChosenTool();
    connect(&context_, &ToolContext::choicesChanged, this, &ToolBox::takeUpChosenTool);
    connect(&context_, &ToolContext::brushChanged, this, &ToolBox::changed);
    connect(&document, &Document::selectionChanged, this, &ToolBox::changed);
    connect(&document, &Document::currentLayerChanged, this, &ToolBox::changed);
    connect(&document, &Document::gestureEnded, this, &ToolBox::endDrag);
    connect(&document, &Document::levelChanged, this, [this] {
        // An edit from elsewhere may have taken away what the press was on.
        if (!context_.document().inGesture()) {
            endDrag();
        }
    });
}

ToolBox::~ToolBox() = default;

void ToolBox::press(Pointer pointer) {
    if (dragging_ || !takesButton(pointer.button)) {
        return;
    }
    context_.document().commitGesture();
    pointer.origin = pointer.place;
    pointer.travelled = false;
    pointer_ = pointer;
    dragging_ = tool_->press(pointer);
    emit changed();
}

void ToolBox::doubleClick(const Pointer& pointer) {
    if (!dragging_ && pointer.button == Qt::LeftButton && tool_->doubleClick(pointer)) {
        emit changed();
    } else {
        press(pointer);
    }
}

void ToolBox::move(const Pointer& pointer) {
    if (dragging_) {
        pointer_->place = pointer.place;
        pointer_->modifiers = pointer.modifiers;
        pointer_->pixel = pointer.pixel;
        pointer_->travelled |= length(pointer.place - pointer_->origin) >= leastTravel * pointer.pixel;
        tool_->drag(*pointer_);
    } else {
        pointer_ = pointer;
    }
    emit changed();
}

void ToolBox::release() {
    if (dragging_) {
        const std::shared_ptr<Tool> tool = tool_;
        tool->release(*pointer_);
        context_.document().commitGesture();
        endDrag();
    }
}

void ToolBox::leave() {
    if (!dragging_) {
        pointer_.reset();
        emit changed();
    }
}

void ToolBox::cancel() {
    if (dragging_) {
        context_.document().cancelGesture();
        endDrag();
    }
}

void ToolBox::escape() {
    if (dragging_) {
        cancel();
    } else if (toolId_ != ToolId::Select) {
        context_.settings().set(&ToolChoices::tool, ToolId::Select);
    } else {
        context_.document().select({});
    }
}

void ToolBox::erase() {
    if (!tool_->erase()) {
        deleteSelection(context_.document());
    }
    emit changed();
}

std::span<const ObjectId> ToolBox::draggedObjects() const {
    return dragging_ && tool_->dragsSelection() ? context_.document().selection() : std::span<const ObjectId>();
}

bool ToolBox::takesButton(Qt::MouseButton button) const {
    return button == Qt::LeftButton || (button == Qt::RightButton && tool_->takesRightButton());
}

QString ToolBox::hint() {
    return tool_->hint(pointer());
}

Qt::CursorShape ToolBox::cursor() {
    return pointer_ ? tool_->cursor(*pointer_) : Qt::ArrowCursor;
}

void ToolBox::draw(OverlayPainter& painter) {
    selectionMarks_.draw(painter);
    tool_->draw(painter, pointer());
    if (crosshair_ && pointer_) {
        marks::crosshair(painter, pointer_->place);
    }
}

void ToolBox::takeUpChosenTool() {
    if (toolId_ != context_.choices().tool) {
        cancel();
        toolId_ = context_.choices().tool;
        tool_ = entryOf(*toolId_).make(context_);
    }
    emit changed();
}

void ToolBox::endDrag() {
    if (std::exchange(dragging_, false)) {
        pointer_->button = Qt::LeftButton;
        tool_->reset();
        emit changed();
    }
}

} // namespace leapwright
