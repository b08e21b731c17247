#pragma once

#include "editor/tools/tool_context.hpp"

namespace leapwright {

class OverlayPainter;

/// Outlines those of the objects that are in view, at a cost that does not grow with their number: where very many
/// would be in view, it draws none.
void outlineObjects(OverlayPainter& painter, ToolContext& context, std::span<const ObjectId> ids, const QColor& colour);

/// Shows what is selected.
class SelectionMarks : public QObject {
public:
    explicit SelectionMarks(ToolContext& context);

    void draw(OverlayPainter& painter);

private:
    ToolContext& context_;
    std::optional<Box> bounds_;
    bool boundsAreStale_ = true;
};

} // namespace leapwright
