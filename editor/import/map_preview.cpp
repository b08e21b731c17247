#include "editor/import/map_preview.hpp"

#include "editor/import/role_picture.hpp"
#include "editor/window/theme.hpp"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

#include <algorithm>

namespace leapwright {

MapPreview::MapPreview(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("Picture of the map"));
    setToolTip(tr("Click to pick a part, and again for the one under it.\nWheel to zoom, drag to move, double-click to "
                  "see all."));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(320, 240);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void MapPreview::setLevel(Level level) {
    const bool isAnother = level.bounds != level_.bounds || level.name != level_.name || picture_.isNull();
    level_ = std::move(level);
    if (isAnother) {
        picture_ = {};
        fit();
    } else {
        redraw();
    }
}

void MapPreview::setPicked(std::optional<Subject> subject) {
    picked_ = std::move(subject);
    redraw();
}

double MapPreview::scale() const {
    constexpr double margin = 16;
    return std::max({level_.bounds.width / (width() - margin), level_.bounds.height / (height() - margin), 0.01}) /
           zoom_;
}

Box MapPreview::visibleArea() const {
    return Box::around(centre_, Vec2{width() / 2.0, height() / 2.0} * scale());
}

QRectF MapPreview::toWidget(const Box& box) const {
    const Vec2 corner = (box.corner() - visibleArea().corner()) / scale();
    return {corner.x, corner.y, box.width / scale(), box.height / scale()};
}

void MapPreview::fit() {
    centre_ = level_.bounds.centre();
    zoom_ = 1;
    redraw();
}

void MapPreview::zoomAt(QPointF anchor, double factor) {
    constexpr double finestScale = 0.125;
    const double before = scale();
    zoom_ = std::clamp(zoom_ * factor, 1.0, std::max(zoom_ * before / finestScale, 1.0));
    panBy((anchor - QRectF(rect()).center()) * (1 - before / scale()));
}

void MapPreview::panBy(QPointF distance) {
    const Box& bounds = level_.bounds;
    const Vec2 wanted = centre_ - Vec2{distance.x(), distance.y()} * scale();
    centre_ = {std::clamp(wanted.x, bounds.left(), bounds.right()),
               std::clamp(wanted.y, bounds.top(), bounds.bottom())};
    redraw();
}

void MapPreview::redraw() {
    const Box area = visibleArea();
    drawing_ = true;
    startLatest(
        job_, this,
        [level = level_, area, pixels = size() * devicePixelRatio(), picked = picked_] {
            return pictureOfRoles(level, area, pixels, picked);
        },
        [this, area](QImage picture) {
            drawing_ = false;
            picture_ = std::move(picture);
            pictureArea_ = area;
            update();
        });
    update();
}

void MapPreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QRectF frame = QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5);
    constexpr double corner = 4;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().field);
    painter.drawRoundedRect(frame, corner, corner);
    painter.setClipRect(toWidget(level_.bounds) & frame);
    painter.drawImage(toWidget(pictureArea_), picture_);
    painter.setClipping(false);
    painter.setPen(hasFocus() ? theme().accent : theme().line);
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(frame, corner, corner);
}

void MapPreview::resizeEvent(QResizeEvent* /*event*/) {
    redraw();
}

void MapPreview::wheelEvent(QWheelEvent* event) {
    zoomAt(event->position(), std::pow(1.002, event->angleDelta().y()));
}

void MapPreview::mousePressEvent(QMouseEvent* event) {
    press_ = event->position();
    lastPointer_ = event->position();
}

void MapPreview::mouseMoveEvent(QMouseEvent* event) {
    if (!press_ || (event->position() - *press_).manhattanLength() >= QApplication::startDragDistance()) {
        press_.reset();
        panBy(event->position() - std::exchange(lastPointer_, event->position()));
    }
}

void MapPreview::mouseReleaseEvent(QMouseEvent* /*event*/) {
    constexpr double reach = 5;
    if (const auto press = std::exchange(press_, std::nullopt)) {
        emit clicked(visibleArea().corner() + Vec2{press->x(), press->y()} * scale(), reach * scale());
    }
}

void MapPreview::mouseDoubleClickEvent(QMouseEvent* event) {
    lastPointer_ = event->position();
    fit();
}

void MapPreview::keyPressEvent(QKeyEvent* event) {
    constexpr double step = 60;
    const auto is = [&](Qt::Key key) { return event->key() == key ? 1 : 0; };
    const QPointF pan(is(Qt::Key_Left) - is(Qt::Key_Right), is(Qt::Key_Up) - is(Qt::Key_Down));
    const int zoom = is(Qt::Key_Plus) + is(Qt::Key_Equal) - is(Qt::Key_Minus);
    if (!pan.isNull()) {
        panBy(pan * step);
    } else if (zoom != 0) {
        zoomAt(QRectF(rect()).center(), std::pow(1.5, zoom));
    } else if (event->key() == Qt::Key_0) {
        fit();
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace leapwright
