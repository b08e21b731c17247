#pragma once

#include "editor/tools/tool_context.hpp"

#include <QCoreApplication>

namespace leapwright {

class OverlayPainter;

/// Pointer events in, edits of the document out. A gesture that a tool begins is committed for it after `release`.
class Tool {
    Q_DECLARE_TR_FUNCTIONS(Tool)

public:
    explicit Tool(ToolContext& context) : context_(context) {}
    Tool(const Tool&) = delete;
    Tool& operator=(const Tool&) = delete;
    virtual ~Tool() = default;

    /// False if the tool can do nothing here; no drag or release follows then.
    virtual bool press(const Pointer& pointer) = 0;
    /// False to have it taken as another press.
    virtual bool doubleClick(const Pointer& /*pointer*/) { return false; }
    virtual void drag(const Pointer& pointer) = 0;
    virtual void release(const Pointer& /*pointer*/) {}
    /// The drag is over, whether it was finished or cancelled.
    virtual void reset() = 0;
    /// Deletes what the tool itself has marked; false if there is nothing.
    virtual bool erase() { return false; }

    /// Otherwise the right button brings up the menu.
    virtual bool takesRightButton() const { return false; }
    /// Whether a drag changes the selected objects.
    virtual bool dragsSelection() const { return false; }

    /// `pointer` is null while it is off the canvas.
    virtual void draw(OverlayPainter& painter, const Pointer* pointer) = 0;
    virtual QString hint(const Pointer* pointer) = 0;
    virtual Qt::CursorShape cursor(const Pointer& /*pointer*/) { return Qt::CrossCursor; }

protected:
    ToolContext& context() const { return context_; }
    Document& document() const { return context_.document(); }
    const Level& level() const { return context_.level(); }

private:
    ToolContext& context_;
};

} // namespace leapwright
