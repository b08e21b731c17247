#pragma once

#include <QObject>
#include <QPointF>
#include <QTimer>

#include <optional>

class QMouseEvent;
class QWheelEvent;

namespace leapwright {

class LevelView;

/// Pans and zooms a view by the wheel, a pinch, the middle button, or the left one while Space is held.
class Navigator : public QObject {
    Q_OBJECT

public:
    explicit Navigator(LevelView& view);

    /// Whether the event was for it alone.
    bool take(QEvent& event);
    /// Scrolls for as long as a drag's `point` is outside the view. Nothing ends it.
    void followDrag(std::optional<QPointF> point);
    /// Nothing while it leaves the cursor to the tools.
    std::optional<Qt::CursorShape> cursor() const;

signals:
    /// Each comes just before the designer moves the view.
    void panning();
    void zooming();
    void cursorChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool noteSpace(const QEvent& event);
    bool takeMouse(const QMouseEvent& event);
    void takeWheel(const QWheelEvent& event);
    void pan(QPointF distance);
    void zoom(QPointF anchor, double factor);

    LevelView& view_;
    QTimer scrollTimer_;
    QPointF scrollStep_;
    std::optional<QPointF> grip_;
    Qt::MouseButton gripButton_ = Qt::NoButton;
    bool spaceHeld_ = false;
};

} // namespace leapwright
