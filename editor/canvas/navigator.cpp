#include "editor/canvas/navigator.hpp"

#include "editor/view/level_view.hpp"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QNativeGestureEvent>
#include <QWheelEvent>

#include <algorithm>
#include <cmath>

namespace leapwright {
namespace {

constexpr double zoomANotch = 1.2;
constexpr double pixelsANotch = 72;
constexpr double fastestScroll = 40;

} // namespace

Navigator::Navigator(LevelView& view) : view_(view) {
    scrollTimer_.setInterval(16);
    connect(&scrollTimer_, &QTimer::timeout, this, [this] { pan(scrollStep_); });
}

bool Navigator::take(QEvent& event) {
    switch (event.type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseMove:
        return takeMouse(static_cast<QMouseEvent&>(event));
    case QEvent::Wheel:
        takeWheel(static_cast<QWheelEvent&>(event));
        return true;
    case QEvent::NativeGesture:
        if (const auto& pinch = static_cast<QNativeGestureEvent&>(event);
            pinch.gestureType() == Qt::ZoomNativeGesture) {
            zoom(pinch.position(), 1 + pinch.value());
            return true;
        }
        return false;
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        return noteSpace(event);
    case QEvent::Enter:
        // Space pans under the pointer even if a panel has the keyboard.
        QCoreApplication::instance()->installEventFilter(this);
        return false;
    case QEvent::Leave:
        QCoreApplication::instance()->removeEventFilter(this);
        spaceHeld_ = spaceHeld_ && view_.hasFocus();
        return false;
    case QEvent::FocusOut:
        spaceHeld_ = false;
        grip_.reset();
        emit cursorChanged();
        return false;
    default:
        return false;
    }
}

void Navigator::followDrag(std::optional<QPointF> point) {
    const auto stepFor = [](double at, int size) {
        return std::clamp((std::clamp<double>(at, 0, size) - at) / 3, -fastestScroll, fastestScroll);
    };
    scrollStep_ = point ? QPointF(stepFor(point->x(), view_.width()), stepFor(point->y(), view_.height())) : QPointF();
    if (scrollStep_.isNull()) {
        scrollTimer_.stop();
    } else if (!scrollTimer_.isActive()) {
        scrollTimer_.start();
    }
}

std::optional<Qt::CursorShape> Navigator::cursor() const {
    if (grip_) {
        return Qt::ClosedHandCursor;
    }
    return spaceHeld_ && view_.mode() == LevelView::Mode::Edit ? std::optional(Qt::OpenHandCursor) : std::nullopt;
}

bool Navigator::eventFilter(QObject* watched, QEvent* event) {
    if (watched->isWindowType() && (event->type() == QEvent::KeyPress || event->type() == QEvent::KeyRelease)) {
        noteSpace(*event);
    }
    return false;
}

bool Navigator::noteSpace(const QEvent& event) {
    const auto& key = static_cast<const QKeyEvent&>(event);
    if (key.key() != Qt::Key_Space || key.isAutoRepeat()) {
        return false;
    }
    spaceHeld_ = event.type() == QEvent::KeyPress && view_.mode() == LevelView::Mode::Edit;
    emit cursorChanged();
    return true;
}

bool Navigator::takeMouse(const QMouseEvent& event) {
    if (event.type() == QEvent::MouseMove) {
        if (grip_) {
            pan(event.position() - *std::exchange(grip_, event.position()));
        }
        // The canvas still notes where the pointer is.
        return false;
    }
    if (event.type() == QEvent::MouseButtonRelease) {
        if (!grip_ || event.button() != gripButton_) {
            return false;
        }
        grip_.reset();
    } else if (event.button() == Qt::MiddleButton || (event.button() == Qt::LeftButton && cursor())) {
        grip_ = event.position();
        gripButton_ = event.button();
    } else {
        return false;
    }
    emit cursorChanged();
    return true;
}

void Navigator::takeWheel(const QWheelEvent& event) {
    const QPointF notches = QPointF(event.angleDelta()) / QWheelEvent::DefaultDeltasPerStep;
    if (event.modifiers().testFlag(Qt::ControlModifier)) {
        zoom(event.position(), std::pow(zoomANotch, notches.y()));
        return;
    }
    const QPointF distance = event.phase() == Qt::NoScrollPhase ? notches * pixelsANotch : event.pixelDelta();
    pan(event.modifiers().testFlag(Qt::ShiftModifier) && distance.x() == 0 ? distance.transposed() : distance);
}

void Navigator::pan(QPointF distance) {
    emit panning();
    view_.panBy(distance);
}

void Navigator::zoom(QPointF anchor, double factor) {
    emit zooming();
    view_.zoomAt(anchor, view_.zoom() * factor);
}

} // namespace leapwright
