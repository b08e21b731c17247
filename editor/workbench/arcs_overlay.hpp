#pragma once

#include "core/feel/arcs.hpp"
#include "editor/workbench/workspace_overlay.hpp"

namespace leapwright {

/// The real jumps from the edges of the selected platform and, if asked, from the pointer.
class ArcsOverlay : public WorkspaceOverlay {
    Q_OBJECT

public:
    explicit ArcsOverlay(Workspace& workspace);

    /// Worked out when first asked for after a change.
    const std::vector<JumpArc>& arcs();
    static QString wordsFor(const Crossing& crossing);

    void draw(OverlayPainter& painter) override;

private:
    struct Question {
        const Document* document = nullptr;
        std::uint64_t revision = 0;
        std::int64_t clock = 0;
        std::optional<ObjectId> platform;
        std::optional<Vec2> pointer;

        bool operator==(const Question&) const = default;
    };

    void followPointer();
    Question question() const;
    void drawLeap(OverlayPainter& painter, const Leap& leap, const LineStyle& style) const;

    QAction* fromSelection_;
    QAction* fromPointer_;
    Question answered_;
    std::vector<JumpArc> arcs_;
};

} // namespace leapwright
