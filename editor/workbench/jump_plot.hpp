#pragma once

#include "editor/workbench/tuner.hpp"

#include <QWidget>

namespace leapwright {

/// The held and the tapped jump at top speed, over the level's cells, with handles on the apex and the landing.
class JumpPlot : public QWidget {
    Q_OBJECT

public:
    enum class Handle : std::uint8_t { Apex, Landing };

    explicit JumpPlot(Tuner& tuner, QWidget* parent = nullptr);

    QPointF placeOf(Handle handle) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    struct Drag {
        Handle handle;
        QPointF pressedAt;
        /// The plot keeps its scale under the hand.
        double scale;
        Tuning tuning;
        JumpCurve curve;
    };

    QRectF area() const;
    /// Widget pixels for one of the level.
    double scale() const;
    QPointF toPlot(Vec2 point) const;
    QPolygonF outlineOf(const JumpCurve& curve) const;
    std::optional<Handle> handleAt(QPointF point) const;
    void dragBy(QPointF distance);

    void paintGrid(QPainter& painter) const;
    void paintCurves(QPainter& painter, const Figures& figures, const QColor& colour, bool filled) const;
    void paintHandles(QPainter& painter) const;
    void paintLegend(QPainter& painter) const;

    Tuner& tuner_;
    std::optional<Drag> drag_;
    std::optional<Handle> hovered_;
};

} // namespace leapwright
