#include "editor/workbench/scrubber.hpp"

#include "editor/window/theme.hpp"
#include "editor/workbench/small_widgets.hpp"
#include "editor/workbench/workspace_overlay.hpp"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace leapwright {
namespace {

constexpr double scrubberMargin = 8;
constexpr double steeringLane = 19;
constexpr double jumpLane = 28;
constexpr double laneHeight = 6;

} // namespace

Scrubber::Scrubber(GhostTrack& track, QWidget* parent) : QAbstractSlider(parent), track_(track) {
    setObjectName("scrubber");
    setAccessibleName(tr("Moment of the run, in ticks"));
    setToolTip(tr("Drag to look at any moment. The upper lane is Right (bright) or Left (dim); the lower is Jump."));
    setOrientation(Qt::Horizontal);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setPageStep(30);
    connect(this, &QAbstractSlider::valueChanged, &track, &GhostTrack::seek);
}

double Scrubber::xOf(std::int64_t tick) const {
    return scrubberMargin + (width() - 2 * scrubberMargin) * static_cast<double>(tick) / std::max(1, maximum());
}

void Scrubber::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? QPen(theme().accent) : QPen(Qt::NoPen));
    painter.setBrush(theme().field);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
    const Ghost* ghost = track_.ghost();
    if (ghost == nullptr) {
        painter.setPen(theme().faintText);
        painter.drawText(rect(), Qt::AlignCenter,
                         fontMetrics().elidedText(tr("Play the level, and your run stays here as a ghost"),
                                                  Qt::ElideRight, width() - 12));
        return;
    }
    paintRuler(painter, *ghost);
    paintKeys(painter, *ghost);
    paintHappenings(painter, *ghost);

    const double x = xOf(value());
    painter.setPen({theme().text, 1.5});
    painter.setBrush(theme().text);
    painter.drawLine(QPointF(x, 2), QPointF(x, height() - 2));
    painter.drawPolygon(QPolygonF({{x - 3.5, 1.5}, {x + 3.5, 1.5}, {x, 6}}));
}

void Scrubber::paintRuler(QPainter& painter, const Ghost& ghost) const {
    const int rate = ghost.world().tuning().tickRate;
    std::int64_t seconds = 1;
    for (int round = 0; xOf(seconds * rate) - xOf(0) < 48 && seconds * rate < maximum(); ++round) {
        seconds *= round % 2 == 0 ? 5 : 2;
    }
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.8);
    painter.setFont(small);
    for (std::int64_t second = 0; second * rate <= maximum(); second += seconds) {
        const double x = std::floor(xOf(second * rate)) + 0.5;
        painter.setPen(theme().line);
        painter.drawLine(QPointF(x, 3), QPointF(x, height() - 3));
        painter.setPen(theme().faintText);
        if (const QString text = tr("%1 s").arg(second);
            x + 8 + painter.fontMetrics().horizontalAdvance(text) < width()) {
            painter.drawText(QPointF(x + 4, 12), text);
        }
    }
}

void Scrubber::paintKeys(QPainter& painter, const Ghost& ghost) const {
    const auto lane = [&](Key key, double top, const QColor& colour) {
        const auto trail = ghost.trail();
        for (std::int64_t tick = 1; tick <= ghost.ticks(); ++tick) {
            const std::int64_t first = tick;
            while (tick <= ghost.ticks() && trail[tick].keys.has(key)) {
                ++tick;
            }
            if (tick > first) {
                painter.fillRect(QRectF(xOf(first - 1), top, std::max(1.5, xOf(tick) - xOf(first)), laneHeight),
                                 colour);
            }
        }
    };
    lane(Key::Left, steeringLane, faded(theme().accent, 0.4));
    lane(Key::Right, steeringLane, theme().accent);
    lane(Key::Action, jumpLane, theme().warning);
    lane(Key::Jump, jumpLane, ink::ghost.lighter(theme().dark ? 120 : 100));
}

void Scrubber::paintHappenings(QPainter& painter, const Ghost& ghost) const {
    painter.setPen({theme().field, 1});
    for (const auto& [tick, event] : ghost.happenings()) {
        const QPointF place(xOf(tick), 14);
        if (event.type == EventType::Used) {
            painter.setBrush(ink::fair);
            painter.drawEllipse(place, 3.5, 3.5);
        } else if (event.type == EventType::Death) {
            painter.setBrush(theme().bad);
            painter.drawPolygon(QPolygonF({{0, -5}, {5, 0}, {0, 5}, {-5, 0}}).translated(place));
        } else if (event.type == EventType::Finish) {
            painter.setBrush(theme().good);
            painter.drawRect(QRectF(-4, -4, 8, 8).translated(place));
        }
    }
}

void Scrubber::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void Scrubber::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton)) {
        const double share = (event->position().x() - scrubberMargin) / (width() - 2 * scrubberMargin);
        track_.seek(std::llround(share * maximum()));
    }
}

} // namespace leapwright
