#pragma once

#include "editor/checker/checker.hpp"
#include "editor/workbench/workspace_overlay.hpp"

namespace leapwright {

/// A badge on each coin, key and goal: a round tick, a square cross or a diamond with a question mark.
class MarksOverlay : public WorkspaceOverlay {
    Q_OBJECT

public:
    explicit MarksOverlay(Checker& checker);

    void draw(OverlayPainter& painter) override;

private:
    Checker& checker_;
    QAction* shown_;
};

/// Shades the space that the player may get to, and outlines the traps.
class ReachOverlay : public WorkspaceOverlay {
    Q_OBJECT

public:
    explicit ReachOverlay(Checker& checker);

    void draw(OverlayPainter& painter) override;

private:
    Checker& checker_;
    QAction* shown_;
};

/// The route to the finish, coloured by slack.
class RouteOverlay : public WorkspaceOverlay {
    Q_OBJECT

public:
    explicit RouteOverlay(Checker& checker);

    void draw(OverlayPainter& painter) override;

private:
    Checker& checker_;
    QAction* shown_;
};

} // namespace leapwright
