#pragma once

#include "editor/workbench/ghost_track.hpp"
#include "editor/workbench/workspace_overlay.hpp"

namespace leapwright {

/// The shown run as a trail, with the hero at the moment that is looked at.
class GhostOverlay : public WorkspaceOverlay {
    Q_OBJECT

public:
    explicit GhostOverlay(GhostTrack& track);

    void draw(OverlayPainter& painter) override;

private:
    GhostTrack& track_;
    QAction* shown_;
};

/// From green for an easy jump to red for one that must be pressed on one tick.
QColor colourOfSlack(int slack);
/// Each jump of the run in the colour of its slack, with the number at its take-off.
void drawSlack(OverlayPainter& painter, const Ghost& run, std::span<const JumpSlack> jumps);

} // namespace leapwright
