#pragma once

#include "editor/view/overlay.hpp"

#include <QObject>

#include <bitset>

namespace leapwright {

class Canvas;
class Workspace;

/// A short guide in a corner of the canvas. It ticks off each step as it is done, and does not come back once it has
/// been finished or closed.
class FirstSteps : public QObject, public Overlay {
    Q_OBJECT

public:
    explicit FirstSteps(Workspace& workspace);

    bool isShown() const { return shown_; }
    void draw(OverlayPainter& painter) override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum Step : std::uint8_t { Move, Draw, Tune, Play, StepCount };

    void followCanvas();
    void noteEdit(const Level& before);
    void tick(Step step);
    void setShown(bool shown);

    Workspace& workspace_;
    QPointer<Canvas> canvas_;
    std::bitset<StepCount> done_;
    bool shown_;
    /// In widget pixels, as last drawn.
    std::optional<Box> closeButton_;
};

} // namespace leapwright
