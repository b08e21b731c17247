#include "editor/view/play/hud.hpp"

#include "core/elements/kind.hpp"
#include "editor/view/looks/palette.hpp"
#include "editor/view/play_session.hpp"

#include <QLocale>

namespace leapwright {
namespace {

constexpr double speakingDistance = 28;

LabelStyle bareText(QRgb colour, double size, bool bold = false) {
    return {.colour = QColor(colour), .plate = Qt::transparent, .size = size, .bold = bold};
}

void drawBubble(OverlayPainter& painter, Vec2 place, const QString& text, double unit, const Box& hero) {
    LabelStyle style{.colour = QColor(render::palette::ink),
                     .plate = QColor(render::palette::cream),
                     .size = 11 * unit,
                     .anchor = {0.5, 1},
                     .wrapWidth = 190 * unit};
    const Box room = painter.visibleArea().grown(-4 * unit);
    const Vec2 size = painter.sizeOfLabel(text, style);
    const Vec2 foot{std::max(room.x + size.x / 2, std::min(place.x, room.right() - size.x / 2)),
                    std::max(room.y + size.y, place.y - 5 * unit)};
    if (hero.overlaps({foot.x - size.x / 2, foot.y - size.y, size.x, size.y})) {
        style.colour.setAlphaF(0.5);
        style.plate.setAlphaF(0.35);
    }
    painter.fillPolygon(std::array{Vec2{place.x - 6 * unit, foot.y - 1}, Vec2{place.x + 6 * unit, foot.y - 1},
                                   Vec2{place.x, foot.y + 5 * unit}},
                        style.plate);
    painter.label(foot, text, style);
}

void drawBanner(OverlayPainter& painter, double unit, const QString& title, const QString& figures,
                const QString& hints) {
    const LabelStyle titleStyle = bareText(render::palette::ink, 24 * unit, true);
    const LabelStyle figuresStyle = bareText(render::palette::ink, 12 * unit);
    const LabelStyle hintsStyle = bareText(0xff86705f, 10 * unit);
    const double width =
        std::max({painter.sizeOfLabel(title, titleStyle).x, painter.sizeOfLabel(figures, figuresStyle).x,
                  painter.sizeOfLabel(hints, hintsStyle).x}) +
        56 * unit;
    const Box view = painter.visibleArea();
    const Box card = Box::around({view.centre().x, view.y + view.height * 0.36},
                                 Vec2{width, (figures.isEmpty() ? 76 : 98) * unit} / 2);
    painter.fillRoundedBox(card.moved({0, 3 * unit}), 12 * unit, QColor(60, 48, 58, 70));
    painter.fillRoundedBox(card, 12 * unit, QColor(render::palette::cream));
    painter.label({card.centre().x, card.y + 28 * unit}, title, titleStyle);
    painter.label({card.centre().x, card.y + 56 * unit}, figures, figuresStyle);
    painter.label({card.centre().x, card.bottom() - 19 * unit}, hints, hintsStyle);
}

} // namespace

QString Hud::coinCount() const {
    const int all = session_.world().coinCount();
    return (all == 1 ? tr("%1 / %2 coin") : tr("%1 / %2 coins")).arg(session_.run().progress->coins()).arg(all);
}

QString Hud::finishFigures() const {
    const RunState& run = session_.run();
    const double seconds = static_cast<double>(run.ticks) / session_.world().tuning().tickRate;
    QStringList figures{tr("%1 s").arg(QLocale().toString(seconds, 'f', 2))};
    if (session_.world().coinCount() > 0) {
        figures.append(coinCount());
    }
    figures.append(run.deaths == 0   ? tr("no deaths")
                   : run.deaths == 1 ? tr("1 death")
                                     : tr("%1 deaths").arg(run.deaths));
    return figures.join("  ·  ");
}

QString Hud::hintFor(Control control, const QString& pattern) const {
    const std::vector<Qt::Key> keys = session_.settings().bindings.keysFor(control);
    return keys.empty() ? QString() : pattern.arg(titleOf(keys.back()));
}

void Hud::drawSpeech(OverlayPainter& painter, double unit) const {
    const Box player = boxOf(session_.world(), session_.run().player);
    const int coinsLeft = session_.world().coinCount() - session_.run().progress->coins();
    for (const Object* object : painter.objectsIn(player.grown(speakingDistance))) {
        QString text;
        if (object->kind == "sign") {
            text = QString::fromStdString(valueOf(*object, "text").text());
        } else if (object->kind == "goal" && coinsLeft > 0 && valueOf(*object, "needs_all_coins").flag()) {
            text = coinsLeft == 1 ? tr("One more coin first") : tr("%1 more coins first").arg(coinsLeft);
        }
        if (!text.isEmpty()) {
            const Box& box = object->box;
            const Vec2 above{box.centre().x,
                             std::min(box.bottom() - player.height * 1.4, std::max(box.y, box.bottom() - 96))};
            drawBubble(painter, toVec(painter.view().toScreen(above)), text, unit,
                       toBox(painter.view().toScreen(player)));
        }
    }
}

void Hud::drawCount(OverlayPainter& painter, double unit) const {
    const Vec2 corner = painter.visibleArea().corner() + Vec2{10, 10} * unit;
    const double height = 24 * unit;
    double x = corner.x;
    if (session_.world().coinCount() > 0) {
        LabelStyle style = bareText(0xffffffff, 12 * unit, true);
        style.anchor.x = 0;
        const double width = painter.sizeOfLabel(coinCount(), style).x + 35 * unit;
        painter.fillRoundedBox({x, corner.y, width, height}, height / 2, LabelStyle().plate);
        painter.art("coin", Box{x, corner.y, height, height}.grown(-4 * unit));
        painter.label({x + 25 * unit, corner.y + height / 2}, coinCount(), style);
        x += width + 4 * unit;
    }
    const Progress& progress = *session_.run().progress;
    if (progress.keys() == 0) {
        return;
    }
    for (const Progress::Mark& mark : progress.marks()) {
        if (mark.effect == Progress::Effect::Key && x < painter.visibleArea().centre().x) {
            const Box box{x, corner.y, height, height};
            painter.fillRoundedBox(box, height / 2, LabelStyle().plate);
            painter.art("key", box.grown(-3 * unit), 1, QColor(render::palette::ofLink(mark.id)));
            x += height + 4 * unit;
        }
    }
}

void Hud::draw(OverlayPainter& painter) {
    painter.setSpace(OverlayPainter::Space::Screen);
    const Box view = painter.visibleArea();
    const double unit = std::max(std::min(view.width / 800, view.height / 450), 1.0);
    drawSpeech(painter, unit);
    if (countVisible) {
        drawCount(painter, unit);
    }
    if (bannersVisible && session_.state() == PlaySession::State::Paused) {
        QStringList hints{hintFor(Control::Pause, tr("%1 to go on")), hintFor(Control::Restart, tr("%1 to restart"))};
        hints.removeAll({});
        drawBanner(painter, unit * 0.85, tr("Paused"), {}, hints.join("  ·  "));
    } else if (bannersVisible && session_.state() == PlaySession::State::Finished) {
        drawBanner(painter, unit, tr("Finished!"), finishFigures(), hintFor(Control::Restart, tr("%1 to play again")));
    }
}

} // namespace leapwright
