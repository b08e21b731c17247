#include "editor/workbench/jump_plot.hpp"

#include "editor/document/qt_text.hpp"
#include "editor/window/theme.hpp"
#include "editor/workbench/small_widgets.hpp"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace leapwright {
namespace {

constexpr double handleRadius = 5;

} // namespace

JumpPlot::JumpPlot(Tuner& tuner, QWidget* parent) : QWidget(parent), tuner_(tuner) {
    setObjectName("jumpPlot");
    setAccessibleName(tr("Plot of the jump"));
    setToolTip(plainTip(tr("The jump at top speed. Drag the apex up for height and sideways for the time to reach it; "
                           "drag the landing for length.")));
    setFixedHeight(132);
    setMouseTracking(true);
    connect(&tuner, &Tuner::changed, this, qOverload<>(&QWidget::update));
}

QRectF JumpPlot::area() const {
    return QRectF(rect()).adjusted(12, 20, -12, -12);
}

double JumpPlot::scale() const {
    if (drag_) {
        return drag_->scale;
    }
    Vec2 extent{1, 1};
    for (const Figures* figures : {&tuner_.figures(), tuner_.otherFigures()}) {
        if (figures != nullptr) {
            extent = {std::max(extent.x, figures->runningHeld.length()),
                      std::max(extent.y, figures->runningHeld.height())};
        }
    }
    // In steps, so that a small change moves the curve rather than the grid.
    const double fitting = std::min(area().width() / extent.x, area().height() / extent.y);
    return std::exp2(std::floor(std::log2(fitting) * 3) / 3);
}

QPointF JumpPlot::toPlot(Vec2 point) const {
    return area().bottomLeft() + QPointF(point.x, point.y) * scale();
}

QPointF JumpPlot::placeOf(Handle handle) const {
    const JumpCurve& curve = tuner_.figures().runningHeld;
    return toPlot(handle == Handle::Apex ? curve.points[curve.ticksToApex] : curve.points.back());
}

QPolygonF JumpPlot::outlineOf(const JumpCurve& curve) const {
    const QPointF origin = toPlot({});
    const double size = scale();
    const std::size_t stride = 1 + curve.points.size() / 400;
    QPolygonF outline;
    for (std::size_t tick = 0; tick < curve.points.size(); tick += stride) {
        outline << origin + QPointF(curve.points[tick].x, curve.points[tick].y) * size;
    }
    return outline << toPlot(curve.points.back());
}

void JumpPlot::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().field);
    painter.drawRoundedRect(rect(), 6, 6);
    if (tuner_.figures().runningHeld.points.empty()) {
        return;
    }
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.88);
    painter.setFont(small);

    paintGrid(painter);
    if (const Figures* other = tuner_.otherFigures()) {
        paintCurves(painter, *other, theme().warning, false);
    }
    paintCurves(painter, tuner_.figures(), theme().accent, true);
    paintLegend(painter);
    paintHandles(painter);
}

void JumpPlot::paintGrid(QPainter& painter) const {
    double cell = tuner_.level().cellSize * scale();
    cell *= std::exp2(std::max(0.0, std::ceil(std::log2(8 / cell))));
    const QPointF origin = toPlot({});
    painter.setPen({faded(theme().line, 0.45), 1});
    for (int column = 0; origin.x() + column * cell < width() - 4; ++column) {
        const double x = std::floor(origin.x() + column * cell) + 0.5;
        painter.drawLine(QPointF(x, 0), QPointF(x, origin.y()));
    }
    for (int row = 1; origin.y() - row * cell > 4; ++row) {
        const double y = std::floor(origin.y() - row * cell) + 0.5;
        painter.drawLine(QPointF(0, y), QPointF(width(), y));
    }
    painter.setPen({theme().faintText, 1});
    painter.drawLine(QPointF(0, origin.y() + 0.5), QPointF(width(), origin.y() + 0.5));
}

void JumpPlot::paintCurves(QPainter& painter, const Figures& figures, const QColor& colour, bool filled) const {
    const QPolygonF held = outlineOf(figures.runningHeld);
    if (filled) {
        QLinearGradient wash(held.boundingRect().topLeft(), held.boundingRect().bottomLeft());
        wash.setColorAt(0, faded(colour, 0.3));
        wash.setColorAt(1, faded(colour, 0.04));
        painter.setPen(Qt::NoPen);
        painter.setBrush(wash);
        painter.drawPolygon(held);
    }
    painter.setPen({colour, filled ? 2.2 : 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin});
    painter.drawPolyline(held);
    if (figures.runningTapped.points != figures.runningHeld.points) {
        painter.setPen({colour, 1.4, Qt::DashLine});
        painter.drawPolyline(outlineOf(figures.runningTapped));
    }
}

void JumpPlot::paintLegend(QPainter& painter) const {
    double y = 12;
    const auto entry = [&](const QString& text, const QPen& pen) {
        const double left = width() - 8 - painter.fontMetrics().horizontalAdvance(text);
        painter.setPen(pen);
        painter.drawLine(QPointF(left - 20, y), QPointF(left - 5, y));
        painter.setPen(theme().faintText);
        painter.drawText(QPointF(left, y + 4), text);
        y += painter.fontMetrics().height();
    };
    const Figures& figures = tuner_.figures();
    const bool variable = figures.runningTapped.points != figures.runningHeld.points;
    if (tuner_.canFlip()) {
        entry(tr("A"), {tuner_.isOnA() ? theme().accent : theme().warning, 2});
        entry(tr("B"), {tuner_.isOnA() ? theme().warning : theme().accent, 2});
    } else {
        entry(variable ? tr("held") : tr("held or tapped"), {theme().accent, 2});
    }
    if (variable) {
        entry(tr("tapped"), {theme().accent, 1.4, Qt::DashLine});
    }
}

void JumpPlot::paintHandles(QPainter& painter) const {
    const JumpCurve& curve = tuner_.figures().runningHeld;
    for (const Handle handle : {Handle::Apex, Handle::Landing}) {
        const QPointF place = placeOf(handle);
        const bool lit = hovered_ == handle;
        painter.setPen({theme().accent, 2});
        painter.setBrush(lit ? theme().accent : QColor(Qt::white));
        painter.drawEllipse(place, handleRadius, handleRadius);

        const QString text = tr("%1 px").arg(shortNumber(handle == Handle::Apex ? curve.height() : curve.length(), 1));
        const double textWidth = painter.fontMetrics().horizontalAdvance(text);
        QPointF at = place + (handle == Handle::Apex ? QPointF(-textWidth / 2, -9) : QPointF(8, -6));
        at.rx() = std::max(4.0, std::min(at.x(), width() - textWidth - 4));
        painter.setPen(theme().text);
        painter.drawText(at, text);
    }
}

std::optional<JumpPlot::Handle> JumpPlot::handleAt(QPointF point) const {
    for (const Handle handle : {Handle::Apex, Handle::Landing}) {
        if (QLineF(point, placeOf(handle)).length() <= 2.5 * handleRadius) {
            return handle;
        }
    }
    return std::nullopt;
}

void JumpPlot::mousePressEvent(QMouseEvent* event) {
    hovered_ = handleAt(event->position());
    if (hovered_ && event->button() == Qt::LeftButton) {
        tuner_.endDrag();
        drag_ = Drag{*hovered_, event->position(), scale(), tuner_.level().tuning, tuner_.figures().runningHeld};
    }
}

void JumpPlot::mouseMoveEvent(QMouseEvent* event) {
    if (drag_) {
        dragBy(event->position() - drag_->pressedAt);
    } else if (const auto handle = handleAt(event->position()); handle != hovered_) {
        hovered_ = handle;
        setCursor(!handle ? Qt::ArrowCursor : handle == Handle::Apex ? Qt::SizeAllCursor : Qt::SizeHorCursor);
        update();
    }
}

void JumpPlot::dragBy(QPointF distance) {
    // A hand that means to go straight up or across strays by this much.
    constexpr double wobble = 4;
    const JumpCurve& curve = drag_->curve;
    const QPointF moved = distance / drag_->scale;
    const auto whole = [](double pixels) { return std::max(1.0, std::round(pixels)); };
    Tuning next = drag_->tuning;
    if (drag_->handle == Handle::Landing) {
        next = solve(next, Term::Length, whole(curve.length() + moved.x())).tuning;
    } else {
        const double across = curve.points[curve.ticksToApex].x;
        if (std::abs(distance.x()) > wobble && across > 0) {
            const double ticks = std::max(2.0, curve.ticksToApex * (across + moved.x()) / across);
            next = solve(next, Term::TimeToApex, ticks / next.tickRate).tuning;
        }
        if (std::abs(distance.y()) > wobble || std::abs(distance.x()) <= wobble) {
            next = solve(next, Term::RunningHeight, whole(curve.height() - moved.y())).tuning;
        }
    }
    tuner_.set(tr("Shape the jump"), next, Tuner::Step::Drag);
}

void JumpPlot::mouseReleaseEvent(QMouseEvent* /*event*/) {
    drag_.reset();
    tuner_.endDrag();
    update();
}

void JumpPlot::leaveEvent(QEvent* /*event*/) {
    hovered_.reset();
    update();
}

} // namespace leapwright
