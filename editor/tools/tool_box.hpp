#pragma once

#include "editor/tools/selection_marks.hpp"
#include "editor/tools/tool.hpp"
#include "editor/view/overlay.hpp"

namespace leapwright {

/// One document's tools. It hands the pointer to the current one and makes each drag one undo step.
class ToolBox : public QObject, public Overlay {
    Q_OBJECT

public:
    explicit ToolBox(Document& document);
    ~ToolBox() override;

    ToolContext& context() { return context_; }

    /// Only `place`, `modifiers`, `pixel` and, for a press, `button` need be set.
    void press(Pointer pointer);
    void doubleClick(const Pointer& pointer);
    void move(const Pointer& pointer);
    void release();
    void leave();
    /// Takes back the drag under way.
    void cancel();
    /// Cancels the drag; failing that, goes back to selecting; failing that, selects nothing.
    void escape();
    /// Deletes what the tool has marked, or else the selection.
    void erase();

    bool isDragging() const { return dragging_; }
    std::span<const ObjectId> draggedObjects() const;
    bool takesButton(Qt::MouseButton button) const;
    /// For a pointer that the keyboard moves, which has no cursor.
    void setCrosshair(bool shown) { crosshair_ = shown; }

    QString hint();
    Qt::CursorShape cursor();
    void draw(OverlayPainter& painter) override;

signals:
    /// The picture, the hint or the cursor may be different.
    void changed();

private:
    void takeUpChosenTool();
    void endDrag();
    const Pointer* pointer() const { return pointer_ ? &*pointer_ : nullptr; }

    ToolContext context_;
    SelectionMarks selectionMarks_;
    std::optional<ToolId> toolId_;
    /// Shared, as a tool may choose another while it is at work.
    std::shared_ptr<Tool> tool_;
    std::optional<Pointer> pointer_;
    bool dragging_ = false;
    bool crosshair_ = false;
};

} // namespace leapwright
