#include "editor/tools/marks.hpp"

#include "editor/panels/number_field.hpp"

namespace leapwright::marks {

QColor faded(QColor colour, int alpha) {
    colour.setAlpha(alpha);
    return colour;
}

void outline(OverlayPainter& painter, const Box& box, const QColor& colour) {
    painter.strokeBox(box, {faded(ink, colour.alpha() / 2), 3.5});
    painter.strokeBox(box, {colour, 1.5});
}

void region(OverlayPainter& painter, const Box& box, const QColor& colour) {
    painter.fillBox(box, faded(colour, 44));
    outline(painter, box, colour);
}

void guides(OverlayPainter& painter, std::span<const Guide> lines, Vec2 shift) {
    for (const Guide& line : lines) {
        painter.line(line.from + shift, line.to + shift, {guide, 1.25});
    }
}

void crosshair(OverlayPainter& painter, Vec2 place) {
    const double arm = 10 * painter.pixel();
    for (const LineStyle& style : {LineStyle{ink, 4}, LineStyle{Qt::white, 1.5}}) {
        painter.line(place - Vec2{arm, 0}, place + Vec2{arm, 0}, style);
        painter.line(place - Vec2{0, arm}, place + Vec2{0, arm}, style);
    }
}

void caption(OverlayPainter& painter, const Box& box, const QString& text) {
    painter.label({box.centre().x, box.bottom()}, text, {.size = 11, .anchor = {0.5, 0}, .offset = {0, 10}});
}

QString figure(double number) {
    return formatNumber(std::round(number * 100) / 100 + 0.0);
}

QString sizeText(Vec2 size) {
    return figure(size.x) + " × " + figure(size.y);
}

QString placeText(Vec2 place) {
    return figure(place.x) + ", " + figure(place.y);
}

} // namespace leapwright::marks
