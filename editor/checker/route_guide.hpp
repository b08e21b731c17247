#pragma once

#include "editor/checker/checker.hpp"
#include "editor/workbench/ghost_track.hpp"

namespace leapwright {

/// "Show me": hands the checker's routes to the ghost. It adds the actions for that.
class RouteGuide : public QObject {
    Q_OBJECT

public:
    RouteGuide(Checker& checker, GhostTrack& track);

private:
    /// The selected coin or key; null stands for the finish.
    const Target* selectedTarget() const;
    void refresh();
    void showRoute();
    void play(const QString& title, Replay replay, std::vector<JumpSlack> slack);

    Checker& checker_;
    GhostTrack& track_;
    QAction* showMe_;
    QAction* showFastest_;
    LatestJob tidying_;
};

} // namespace leapwright
