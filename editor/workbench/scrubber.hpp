#pragma once

#include "editor/workbench/ghost_track.hpp"

#include <QAbstractSlider>

namespace leapwright {

/// The shown run along a ruler: its keys in two lanes, its pickups, deaths and finish, and the moment to drag.
class Scrubber : public QAbstractSlider {
    Q_OBJECT

public:
    explicit Scrubber(GhostTrack& track, QWidget* parent = nullptr);

    QSize sizeHint() const override { return {400, 38}; }
    QSize minimumSizeHint() const override { return {80, 38}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    double xOf(std::int64_t tick) const;
    void paintRuler(QPainter& painter, const Ghost& ghost) const;
    void paintKeys(QPainter& painter, const Ghost& ghost) const;
    void paintHappenings(QPainter& painter, const Ghost& ghost) const;

    GhostTrack& track_;
};

} // namespace leapwright
