#pragma once

#include "editor/workbench/ghost_track.hpp"

#include <QWidget>

class QComboBox;
class QLabel;

namespace leapwright {

class Scrubber;

/// The ghost's controls. It adds their actions to the track's workspace.
class Timeline : public QWidget {
    Q_OBJECT

public:
    explicit Timeline(GhostTrack& track, QWidget* parent = nullptr);

private:
    QAction* addRunAction(ActionSpec spec, std::function<void()> triggered);
    QWidget* makeMenuButton();
    void askToSave();
    void listRuns();
    void refresh();

    GhostTrack& track_;
    QComboBox* runs_;
    Scrubber* scrubber_;
    QLabel* time_;
    QAction* roll_ = nullptr;
    /// Those that need a run.
    std::vector<QAction*> runActions_;
};

} // namespace leapwright
