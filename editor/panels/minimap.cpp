#include "editor/panels/minimap.hpp"

#include "core/system/system.hpp"
#include "editor/canvas/canvas.hpp"
#include "editor/view/pictures.hpp"
#include "editor/window/theme.hpp"

#include <QKeyEvent>
#include <QPainter>

namespace leapwright {

Minimap::Minimap(Workspace& workspace) : Panel(workspace, std::chrono::milliseconds(150)) {
    setAccessibleName(tr("Map of the level"));
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    drawing_.setMaxThreadCount(1);
    drawing_.setExpiryTimeout(-1);
    connect(&workspace, &Workspace::documentAdded, this, [this](const Document* added) {
        connect(this->workspace().canvasOf(added), &Canvas::cameraChanged, this, qOverload<>(&QWidget::update));
    });
}

Minimap::~Minimap() {
    drawing_.clear();
    drawing_.start([this] { painter_.reset(); });
    drawing_.waitForDone();
}

void Minimap::paintEvent(QPaintEvent* /*event*/) {
    if (std::exchange(outdated_, false)) {
        redraw();
    }
    QPainter painter(this);
    const QRectF map = placement().mapRect(toRect(document().level().bounds));
    painter.drawImage(map, picture_);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF seen = placement().mapRect(toRect(workspace().canvas()->visibleArea()));
    const QRectF frame = seen.adjusted(-1, -1, 1, 1).intersected(map.adjusted(-3, -3, 3, 3));
    painter.setPen(QPen(theme().field, 3.5));
    painter.drawRoundedRect(frame, 2, 2);
    painter.setPen(QPen(hasFocus() ? theme().text : theme().accent, 1.5));
    painter.drawRoundedRect(frame, 2, 2);
}

void Minimap::resizeEvent(QResizeEvent* /*event*/) {
    invalidate();
}

void Minimap::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void Minimap::mouseMoveEvent(QMouseEvent* event) {
    workspace().canvas()->centreOn(toVec(placement().inverted().map(event->position())));
}

void Minimap::keyPressEvent(QKeyEvent* event) {
    const auto is = [event](Qt::Key key) { return event->key() == key ? 1.0 : 0.0; };
    const QPointF way(is(Qt::Key_Left) - is(Qt::Key_Right), is(Qt::Key_Up) - is(Qt::Key_Down));
    if (way.isNull()) {
        Panel::keyPressEvent(event);
    } else {
        workspace().canvas()->panBy(way * workspace().canvas()->height() / 4);
    }
}

/// Behind another tab a panel counts as visible, but is not painted.
void Minimap::refresh() {
    outdated_ = true;
    update();
}

void Minimap::redraw() {
    const Level& level = document().level();
    const QSize size = (placement().mapRect(toRect(level.bounds)).size() * devicePixelRatio()).toSize();
    drawing_.clear();
    drawing_.start([this, level, size] {
        if (!painter_) {
            lowerThreadPriority();
            painter_ = std::make_unique<LevelPainter>();
        }
        painter_->setLevel(level);
        QMetaObject::invokeMethod(this, [this, drawn = painter_->render(level.bounds, size.expandedTo({1, 1}))] {
            picture_ = drawn;
            update();
        });
    });
}

QTransform Minimap::placement() const {
    constexpr double margin = 8;
    const Box& bounds = document().level().bounds;
    const double scale = std::min((width() - 2 * margin) / std::max(bounds.width, 1.0),
                                  (height() - 2 * margin) / std::max(bounds.height, 1.0));
    return QTransform::fromTranslate(width() / 2.0, height() / 2.0)
        .scale(scale, scale)
        .translate(-bounds.centre().x, -bounds.centre().y);
}

} // namespace leapwright
