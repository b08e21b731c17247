#include "game/menu/menu_painter.hpp"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>

namespace leapwright {
namespace {

using namespace gameColours;

QFont menuFont(double size, QFont::Weight weight = QFont::Bold) {
    QFont font;
    font.setPixelSize(static_cast<int>(size));
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

QColor faded(QColor colour, int alpha) {
    colour.setAlpha(alpha);
    return colour;
}

void paintPlate(QPainter& painter, const QRectF& place, double radius, const QColor& colour) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(place, radius, radius);
}

void paintLine(QPainter& painter, const QRectF& place, const QString& text, const QFont& font, const QColor& colour,
               Qt::Alignment side = Qt::AlignHCenter) {
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(place, side | Qt::AlignVCenter | Qt::TextSingleLine | Qt::TextDontClip,
                     QFontMetricsF(font).elidedText(text.simplified(), Qt::ElideRight, place.width()));
}

void paintStroke(QPainter& painter, QPointF centre, const QPolygonF& points, const QColor& colour) {
    painter.setPen(QPen(colour, 2.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(points.translated(centre));
}

/// Large outlined letters, shrunk to fit.
void paintLogo(QPainter& painter, const QRectF& place, const QString& text) {
    QPainterPath letters;
    letters.addText(0, 0, menuFont(88, QFont::Black), text.simplified().left(60));
    const QRectF extent = letters.boundingRect();
    const double scale = std::min(1.0, (place.width() - 20) / std::max(extent.width(), 1.0));
    painter.save();
    painter.translate(place.center());
    painter.scale(scale, scale);
    painter.translate(-extent.center());
    const QPen outline(ink, 14, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    painter.strokePath(letters.translated(0, 6), outline);
    painter.strokePath(letters, outline);
    QLinearGradient shine(extent.topLeft(), extent.bottomLeft());
    shine.setStops({{0.1, cream}, {0.55, gold}, {1, QColor(245, 150, 50)}});
    painter.fillPath(letters, shine);
    painter.restore();
}

void paintHeadings(QPainter& painter, const MenuPage& page, const MenuLayout& layout) {
    if (page.layout != MenuPage::Layout::Title) {
        paintLine(painter, layout.heading, page.heading, menuFont(30, QFont::Black), cream);
        paintLine(painter, layout.subheading, page.subheading, menuFont(14, QFont::Medium), mist);
        return;
    }
    paintLogo(painter, layout.heading, page.heading);
    if (!page.subheading.isEmpty()) {
        const QFont font = menuFont(15, QFont::DemiBold);
        QRectF plate = layout.subheading;
        plate.setWidth(std::min(plate.width(), QFontMetricsF(font).horizontalAdvance(page.subheading) + 36));
        plate.moveCenter(layout.subheading.center());
        paintPlate(painter, plate, plate.height() / 2, faded(ink, 225));
        paintLine(painter, plate.adjusted(12, 0, -12, 0), page.subheading, font, cream);
    }
}

void paintRow(QPainter& painter, const TableRow& row, const QRectF& place, bool shaded) {
    if (shaded) {
        paintPlate(painter, place, 6, faded(slate, 120));
    }
    const double size = std::min(16.0, place.height() * 0.6);
    const QColor tone = row.emphasis == Emphasis::Good ? ahead : (row.emphasis == Emphasis::Bad ? behind : mist);
    paintLine(painter, place.adjusted(10, 0, -170, 0), row.name, menuFont(size, QFont::Medium), mist, Qt::AlignLeft);
    paintLine(painter, place.adjusted(160, 0, -80, 0), row.value, menuFont(size), cream, Qt::AlignRight);
    paintLine(painter, place.adjusted(260, 0, -10, 0), row.remark, menuFont(size - 1), tone, Qt::AlignRight);
}

void paintButton(QPainter& painter, const MenuItem& item, const QRectF& place, bool focused) {
    paintPlate(painter, place.translated(0, 3), 10, focused ? QColor(190, 126, 28) : QColor(14, 24, 32));
    paintPlate(painter, place, 10, focused ? gold : slate);
    const QColor colour = faded(focused ? ink : cream, item.locked ? 110 : 255);
    const QFont font = menuFont(place.height() * 0.43);
    if (!item.adjust) {
        paintLine(painter, place.adjusted(8, 0, -8, 0), item.text, font, colour);
        return;
    }
    const QRectF value = valuePlaceOf(place);
    paintLine(painter, place.adjusted(16, 0, -value.width() - 8, 0), item.text, font, colour, Qt::AlignLeft);
    paintLine(painter, value, item.value, font, focused ? ink : gold);
    const QColor arrows = focused ? ink : mist;
    paintStroke(painter, {value.left() + 12, value.center().y()}, QList<QPointF>{{3, -5}, {-2, 0}, {3, 5}}, arrows);
    paintStroke(painter, {value.right() - 12, value.center().y()}, QList<QPointF>{{-3, -5}, {2, 0}, {-3, 5}}, arrows);
}

void paintPadlock(QPainter& painter, QPointF centre) {
    painter.setPen(QPen(cream, 3.5));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(QRectF(centre + QPointF(-7, -15), QSizeF(14, 22)), 7, 7);
    paintPlate(painter, {centre + QPointF(-12, -4), QSizeF(24, 19)}, 4, cream);
    paintPlate(painter, {centre + QPointF(-2, 1), QSizeF(4, 9)}, 2, ink);
}

/// Covers `place` with the middle of the picture.
void paintCover(QPainter& painter, const QImage& picture, const QRectF& place) {
    const double scale = std::max(place.width() / picture.width(), place.height() / picture.height());
    const double density = painter.deviceTransform().m11();
    QImage scaled = picture.scaled((QSizeF(picture.size()) * scale * density).toSize() + QSize(2, 2),
                                   Qt::IgnoreAspectRatio, Qt::SmoothTransformation);

    QBrush brush(scaled);
    const QPointF corner = place.center() - QRectF(scaled.rect()).center() / density;
    brush.setTransform(QTransform::fromTranslate(corner.x(), corner.y()).scale(1 / density, 1 / density));
    painter.setPen(Qt::NoPen);
    painter.setBrush(brush);
    painter.drawRoundedRect(place, 7, 7);
}

void paintCard(QPainter& painter, const MenuItem& item, const QRectF& place, bool focused) {
    const MenuCard& card = *item.card;
    const double line = place.height() > 150 ? 21 : 17;
    paintPlate(painter, place.translated(0, 3), 10, focused ? QColor(190, 126, 28) : QColor(14, 24, 32));
    paintPlate(painter, place, 10, focused ? gold : slate);
    const QRectF picture = place.adjusted(4, 4, -4, -2 * line - 6);
    paintPlate(painter, picture, 7, ink);
    if (!card.picture.isNull()) {
        paintCover(painter, card.picture, picture);
    }
    if (item.locked) {
        paintPlate(painter, picture, 7, faded(ink, 150));
        paintPadlock(painter, picture.center());
    } else if (card.finished) {
        const QRectF badge(picture.right() - 27, picture.top() + 5, 22, 22);
        paintPlate(painter, badge.adjusted(-2, -2, 2, 2), 13, ink);
        paintPlate(painter, badge, 11, card.perfect ? gold : ahead);
        paintStroke(painter, badge.center(), QList<QPointF>{{-5, 0}, {-1.5, 4}, {5, -4}}, ink);
    }
    const QRectF name(place.left() + 10, picture.bottom() + 3, place.width() - 20, line);
    const QRectF below = name.translated(0, line - 2);
    const QFont small = menuFont(line * 0.66, QFont::DemiBold);
    const double figureWidth = QFontMetricsF(small).horizontalAdvance(card.figure) + 6;
    paintLine(painter, name, item.text, menuFont(line * 0.78), focused ? ink : cream, Qt::AlignLeft);
    paintLine(painter, below.adjusted(0, 0, -figureWidth, 0), card.detail, small, focused ? slate : mist,
              Qt::AlignLeft);
    paintLine(painter, below, card.figure, small, focused ? ink : gold, Qt::AlignRight);
}

void paintScrollBar(QPainter& painter, const MenuLayout& layout, int firstRow) {
    const QRectF track(layout.gallery.right() + 12, layout.gallery.top(), 6, layout.gallery.height());
    const double length = std::max(24.0, track.height() * 3 / (3 + layout.hiddenRows));
    paintPlate(painter, track, 3, slate);
    paintPlate(painter,
               {track.left(), track.top() + (track.height() - length) * firstRow / layout.hiddenRows, 6, length}, 3,
               mist);
}

} // namespace

void paintPage(QPainter& painter, const MenuPage& page, const MenuLayout& layout, std::size_t focus, int firstRow) {
    if (!layout.panel.isEmpty()) {
        paintPlate(painter, layout.panel.translated(0, 6), 20, QColor(0, 0, 0, 70));
        paintPlate(painter, layout.panel, 20, ink);
    }
    paintHeadings(painter, page, layout);
    for (std::size_t i = 0; i < page.table.size(); ++i) {
        paintRow(painter, page.table[i], layout.table[i], i % 2 == 0);
    }
    for (std::size_t i = 0; i < page.items.size(); ++i) {
        if (layout.shows(page, i)) {
            (page.items[i].card ? paintCard : paintButton)(painter, page.items[i], layout.items[i], i == focus);
        }
    }
    if (layout.hiddenRows > 0) {
        paintScrollBar(painter, layout, firstRow);
    }
}

void paintNotice(QPainter& painter, const QString& text) {
    constexpr int flags = Qt::AlignCenter | Qt::TextWordWrap;
    painter.setFont(menuFont(14, QFont::DemiBold));
    const QRectF room(80, 20, menuStage.width() - 160, 240);
    QRectF place = painter.boundingRect(room, flags, text);
    place.moveTop(room.top());
    paintPlate(painter, place.adjusted(-20, -12, 20, 12), 12, ink);
    paintPlate(painter, place.adjusted(-18, -10, 18, 10), 10, cream);
    painter.setPen(ink);
    painter.drawText(place, flags, text);
}

QRectF valuePlaceOf(const QRectF& item) {
    return item.adjusted(item.width() - 156, 0, -6, 0);
}

} // namespace leapwright
