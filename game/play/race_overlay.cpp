#include "game/play/race_overlay.hpp"

#include "game/menu/menu_painter.hpp"
#include "game/play/time_text.hpp"

#include <algorithm>
#include <numeric>

namespace leapwright {
namespace {

constexpr double captionSeconds = 2;
constexpr double leadSeconds = 2;

/// Gives each digit the same room, so that a running clock keeps still. Returns the height of its plate.
double drawFigures(OverlayPainter& painter, Vec2 topRight, const QString& text, double size, const QColor& colour) {
    const LabelStyle style{.colour = colour, .plate = Qt::transparent, .size = size, .bold = true};
    const auto roomFor = [&](QChar sign) {
        const QString sample = sign.isDigit() ? QChar('0') : sign;
        return painter.sizeOfLabel(sample + sample, style).x - painter.sizeOfLabel(sample, style).x;
    };
    const double height = size * 1.6;
    const double width = std::transform_reduce(text.begin(), text.end(), height * 0.8, std::plus(), roomFor);
    painter.fillRoundedBox({topRight.x - width, topRight.y, width, height}, height / 2, LabelStyle().plate);
    double x = topRight.x - width + height * 0.4;
    for (const QChar sign : text) {
        painter.label({x + roomFor(sign) / 2, topRight.y + height / 2}, sign, style);
        x += roomFor(sign);
    }
    return height;
}

} // namespace

void RaceOverlay::prepare(const World& world, QString caption, const TimedRun* best) {
    caption_ = std::move(caption);
    ghost_.clear();
    if (best != nullptr) {
        const auto keep = [this](const RunState& state) { ghost_.push_back({state.player, state.teleported}); };
        keep(beginRun(world));
        playBack(world, beginRun(world), best->replay, keep);
    }
}

void RaceOverlay::showLead(double seconds) {
    lead_ = Lead{seconds, session_.run().ticks};
}

std::optional<Player> RaceOverlay::ghostAt(double ticks) const {
    const auto before = static_cast<std::size_t>(std::max(ticks, 0.0));
    if (before + 1 >= ghost_.size()) {
        return std::nullopt;
    }
    auto [player, teleported] = ghost_[before + 1];
    if (!teleported) {
        player.position = lerp(ghost_[before].player.position, player.position, ticks - static_cast<double>(before));
    }
    return player;
}

void RaceOverlay::draw(OverlayPainter& painter) {
    if (const auto ghost = showsGhost ? ghostAt(session_.shownTicks()) : std::nullopt) {
        painter.ghost(*ghost, 0.45);
    }
    painter.setSpace(OverlayPainter::Space::Screen);
    const QRectF frame = painter.view().viewport();
    const double scale = frame.height() / menuStage.height();
    const double seconds = static_cast<double>(session_.run().ticks) / session_.world().tuning().tickRate;
    if (seconds < captionSeconds) {
        const double leaving = std::max(0.0, 1 - (captionSeconds - seconds) * 5);
        painter.label({frame.center().x(), frame.top() + (14 - 60 * leaving) * scale}, caption_,
                      {.colour = gameColours::cream, .size = 20 * scale, .bold = true, .anchor = {0.5, 0}});
    }
    const double fromStart = length(session_.run().player.position - session_.origin().player.position);
    if (showsKeys && fromStart < session_.world().tuning().viewWidth / 3) {
        drawKeys(painter, frame, scale);
    }
    if (showsTimer || secondsBefore) {
        drawTimer(painter, frame, scale);
    }
}

void RaceOverlay::drawKeys(OverlayPainter& painter, const QRectF& frame, double scale) const {
    const Bindings& bindings = session_.settings().bindings;
    const auto keyFor = [&](Control control) {
        const std::vector<Qt::Key> keys = bindings.keysFor(control);
        // Space sorts before the letters, and the arrows after them.
        return keys.empty() ? QString("?") : titleOf(control == Control::Jump ? keys.front() : keys.back());
    };
    const QString text = tr("%1 and %2 to run  ·  %3 to jump  ·  %4 to retry  ·  %5 to pause")
                             .arg(keyFor(Control::Left), keyFor(Control::Right), keyFor(Control::Jump),
                                  keyFor(Control::Restart), keyFor(Control::Pause));
    painter.label({frame.center().x(), frame.bottom() - 22 * scale}, text,
                  {.colour = gameColours::cream, .size = 16 * scale, .bold = true, .anchor = {0.5, 1}});
}

void RaceOverlay::drawTimer(OverlayPainter& painter, const QRectF& frame, double scale) const {
    Vec2 corner{frame.right() - 12 * scale, frame.top() + 12 * scale};
    const auto addLine = [&](const QString& text, double size, const QColor& colour) {
        corner.y += drawFigures(painter, corner, text, size * scale, colour) + 4 * scale;
    };
    const std::int64_t ticks = session_.run().ticks;
    const double rate = session_.world().tuning().tickRate;
    addLine(clockText(secondsBefore.value_or(0) + static_cast<double>(ticks) / rate), 18,
            secondsBefore ? gameColours::gold : gameColours::cream);
    if (assisted) {
        painter.label(corner, tr("assisted"),
                      {.colour = gameColours::mist, .size = 13 * scale, .bold = true, .anchor = {1, 0}});
    } else if (lead_ && static_cast<double>(ticks - lead_->shownAt) < leadSeconds * rate) {
        addLine(leadText(lead_->seconds), 16, lead_->seconds <= 0 ? gameColours::ahead : gameColours::behind);
    }
}

} // namespace leapwright
