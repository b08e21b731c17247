#pragma once

#include "core/edit/handles.hpp"
#include "core/edit/resizing.hpp"
#include "editor/tools/tool_context.hpp"

#include <QCoreApplication>

namespace leapwright {

class OverlayPainter;

/// One of the things that a drag of the select tool can do. It is made once the pointer has travelled.
class Drag {
    Q_DECLARE_TR_FUNCTIONS(Drag)

public:
    Drag() = default;
    Drag(const Drag&) = delete;
    Drag& operator=(const Drag&) = delete;
    virtual ~Drag() = default;

    virtual void move(const Pointer& pointer) = 0;
    virtual void finish() {}
    virtual void draw(OverlayPainter& painter) = 0;
};

/// Moves the selection; `held` is the object that snaps.
std::unique_ptr<Drag> beginMove(ToolContext& context, ObjectId held);
/// Selects what a region meets, beside what is selected.
std::unique_ptr<Drag> beginRegion(ToolContext& context);
/// Resizes an object or, with none, the world.
std::unique_ptr<Drag> beginResize(ToolContext& context, std::optional<ObjectId> id, BoxSide side);
std::unique_ptr<Drag> beginHandle(ToolContext& context, ObjectId id, Handle handle);
std::unique_ptr<Drag> beginLink(ToolContext& context, ObjectId id, Handle handle);

} // namespace leapwright
