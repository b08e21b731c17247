#include "editor/workbench/value_slider.hpp"

#include "core/feel/tuning_edits.hpp"
#include "editor/document/qt_text.hpp"
#include "editor/window/theme.hpp"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace leapwright {
namespace {

constexpr double knobRadius = 7;

double stepsFor(const TuningRow& row) {
    if (row.property.type == PropertyType::Integer || row.sliderMost >= 50) {
        return 1;
    }
    return row.sliderMost > 10 ? 10 : 100;
}

} // namespace

ValueSlider::ValueSlider(const TuningRow& row, QWidget* parent)
    : QSlider(Qt::Horizontal, parent), row_(row), steps_(stepsFor(row)) {
    setObjectName(toQt(row.property.name) + "Slider");
    setAccessibleName(toQt(row.property.title));
    setToolTip(plainTip(toQt(row.property.help) + "\n" + tr("Hold Shift to drag finely.")));
    setRange(static_cast<int>(std::ceil(row.property.least * steps_)), static_cast<int>(row.sliderMost * steps_));
    setPageStep(std::max(1, maximum() / 20));
    setAttribute(Qt::WA_Hover);
    connect(this, &QSlider::valueChanged, this, [this](int step) { emit moved(step / steps_); });
}

void ValueSlider::showNumber(double number) {
    const QSignalBlocker silence(this);
    if (!isSliderDown()) {
        setMaximum(static_cast<int>(sliderTopFor(row_, number) * steps_));
    }
    setValue(static_cast<int>(std::lround(number * steps_)));
}

void ValueSlider::showBands(std::vector<SafeBand> bands, bool current) {
    bands_ = std::move(bands);
    bandsCurrent_ = current;
    update();
}

double ValueSlider::xOf(double number) const {
    const double share = std::clamp((number * steps_ - minimum()) / (maximum() - minimum()), 0.0, 1.0);
    return knobRadius + share * (width() - 2 * knobRadius);
}

void ValueSlider::paintEvent(QPaintEvent* /*event*/) {
    const Theme& colours = theme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double y = knobRadius + 1;
    const auto stroke = [&](double from, double to, double at, const QPen& pen) {
        painter.setPen(pen);
        painter.drawLine(QPointF(from, at), QPointF(to, at));
    };
    const double knob = xOf(value() / steps_);
    stroke(knobRadius, width() - knobRadius, y, {colours.line, 4, Qt::SolidLine, Qt::RoundCap});
    stroke(knobRadius, knob, y, {colours.accent, 4, Qt::SolidLine, Qt::RoundCap});

    // Safe is a solid bar and broken a dotted line, so that colour is not all that tells them apart.
    for (const SafeBand& band : bands_) {
        const bool safe = band.verdict == Verdict::Reachable;
        if (band.verdict != Verdict::Unknown) {
            const QColor colour = bandsCurrent_ ? (safe ? colours.good : colours.bad) : colours.line;
            stroke(xOf(band.from), xOf(band.to) + 0.5, y + 7,
                   {colour, safe ? 3.0 : 2.0, safe ? Qt::SolidLine : Qt::DotLine, Qt::FlatCap});
        }
    }

    painter.setPen({colours.accent, 2});
    painter.setBrush(hasFocus() || underMouse() ? colours.accent : QColor(Qt::white));
    painter.drawEllipse(QPointF(knob, y), knobRadius - 1, knobRadius - 1);
}

void ValueSlider::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) {
        return;
    }
    emit settled();
    setSliderDown(true);
    dragStep_ = value();
    dragX_ = xOf(value() / steps_);
    if (std::abs(event->position().x() - dragX_) <= knobRadius) {
        dragX_ = event->position().x();
    } else {
        mouseMoveEvent(event);
    }
}

void ValueSlider::mouseMoveEvent(QMouseEvent* event) {
    if (!isSliderDown()) {
        return;
    }
    const double pace = event->modifiers().testFlag(Qt::ShiftModifier) ? 0.1 : 1;
    const double pixels = event->position().x() - std::exchange(dragX_, event->position().x());
    dragStep_ += pace * pixels * (maximum() - minimum()) / (width() - 2 * knobRadius);
    setValue(static_cast<int>(std::lround(dragStep_)));
}

void ValueSlider::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        setSliderDown(false);
        emit settled();
    }
}

void ValueSlider::focusOutEvent(QFocusEvent* event) {
    QSlider::focusOutEvent(event);
    if (!isSliderDown()) {
        emit settled();
    }
}

// Scrolling the panel must not change the values that pass under the pointer.
void ValueSlider::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

} // namespace leapwright
