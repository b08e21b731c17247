#pragma once

#include "editor/workbench/ghost_track.hpp"
#include "editor/workbench/workspace_overlay.hpp"

namespace leapwright {

/// What the rules see: the boxes of the level, and the sides, speeds and timers of the player or the ghost.
class DebugOverlay : public WorkspaceOverlay {
    Q_OBJECT

public:
    explicit DebugOverlay(GhostTrack& track);

    static QString readingsOf(const RunState& run, const Physics& physics);

    void draw(OverlayPainter& painter) override;

private:
    GhostTrack& track_;
    QAction* shown_;
};

} // namespace leapwright
