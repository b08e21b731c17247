#pragma once

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

class QAction;
class QSlider;

namespace leapwright {

class NumberField;
class Workspace;

/// Shows the level at any moment of its clock, or lets the clock run, while editing.
class ClockBar : public QWidget {
    Q_OBJECT

public:
    explicit ClockBar(Workspace& workspace);

private:
    void followDocument();
    void showClock();
    void setRunning(bool running);
    void setSeconds(double seconds);
    int tickRate() const;

    Workspace& workspace_;
    QAction* run_;
    QSlider* slider_;
    NumberField* field_;
    QTimer timer_;
    QElapsedTimer sinceStep_;
    /// Its connections to the current document and canvas go with it.
    std::unique_ptr<QObject> following_;
};

} // namespace leapwright
