#include "game/play/race_overlay.hpp"

#include "game/menu/menu_painter.hpp"
#include "game/play/time_text.hpp"

#include <algorithm>

namespace leapwright {
namespace {

constexpr double captionSeconds = 2;
constexpr double leadSeconds = 2;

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
    if (showsTimer || secondsBefore) {
        drawTimer(painter, frame, scale);
    }
}

void RaceOverlay::drawTimer(OverlayPainter& painter, const QRectF& frame, double scale) const {
    Vec2 corner{frame.right() - 14 * scale, frame.top() + 14 * scale};
    const auto addLine = [&](const QString& text, double size, const QColor& colour) {
        const LabelStyle style{.colour = colour, .size = size * scale, .bold = true, .anchor = {1, 0}};
        corner.y += painter.label(corner, text, style).height + 4 * scale;
    };
    const std::int64_t ticks = session_.run().ticks;
    const double rate = session_.world().tuning().tickRate;
    addLine(clockText(secondsBefore.value_or(0) + static_cast<double>(ticks) / rate), 20,
            secondsBefore ? gameColours::gold : gameColours::cream);
    if (assisted) {
        addLine(tr("assisted"), 13, gameColours::mist);
    } else if (lead_ && static_cast<double>(ticks - lead_->shownAt) < leadSeconds * rate) {
        addLine(leadText(lead_->seconds), 16, lead_->seconds <= 0 ? gameColours::ahead : gameColours::behind);
    }
}

} // namespace leapwright
