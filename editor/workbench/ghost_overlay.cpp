#include "editor/workbench/ghost_overlay.hpp"

#include "editor/view/level_view.hpp"
#include "editor/workbench/small_widgets.hpp"

#include <QAction>

#include <algorithm>

namespace leapwright {

GhostOverlay::GhostOverlay(GhostTrack& track)
    : WorkspaceOverlay(track.workspace(), OverlayDepth::Ghost), track_(track),
      shown_(addSwitch({"view.ghost", tr("Ghost of the Last Run"), Menu::View, {}, "ghost", "workbench"}, true)) {
    connect(&track, &GhostTrack::changed, this, [this] {
        if (track_.isRolling()) {
            shown_->setChecked(true);
        }
        repaint();
    });
}

void GhostOverlay::draw(OverlayPainter& painter) {
    const Ghost* ghost = shown_->isChecked() ? track_.ghost() : nullptr;
    if (ghost == nullptr) {
        return;
    }
    if (isPlaying()) {
        drawTrail(painter, ghost->trail(), {faded(ink::ghost, 0.3), 1.5});
        return;
    }
    const auto tick = static_cast<std::size_t>(track_.tick());
    drawTrail(painter, ghost->trail().subspan(tick), {faded(ink::ghost, 0.45), 1.5});
    drawTrail(painter, ghost->trail().first(tick + 1), {ink::ghost, 2});
    drawSlack(painter, *ghost, track_.slack());

    const Box seen = painter.visibleArea();
    for (const auto& [when, event] : ghost->happenings()) {
        const Vec2 place = ghost->trail()[when].position;
        if (event.type == EventType::Death && seen.contains(place)) {
            drawCross(painter, place, 5, ink::bad);
        }
    }
    if (painter.view().mode() == LevelView::Mode::Edit) {
        painter.ghost(ghost->stateAt(track_.tick()).player, 0.8, ink::ghost.lighter(160));
    }
}

QColor colourOfSlack(int slack) {
    if (slack < 4) {
        return slack < 2 ? ink::bad : ink::tight;
    }
    return slack < 8 ? ink::fair : ink::good;
}

void drawSlack(OverlayPainter& painter, const Ghost& run, std::span<const JumpSlack> jumps) {
    for (const JumpSlack& jump : jumps) {
        const std::int64_t from = std::clamp<std::int64_t>(jump.tick - 1, 0, run.ticks());
        const std::int64_t to = std::clamp(jump.landingTick, from, run.ticks());
        drawTrail(painter, run.trail().subspan(from, to - from + 1),
                  {colourOfSlack(jump.slack()), jump.slack() < 4 ? 4.0 : 2.6});
    }
    const Box seen = painter.visibleArea();
    for (const JumpSlack& jump : jumps) {
        const bool tight = jump.slack() < 4;
        if (!seen.contains(jump.place) || (!tight && painter.pixel() > 4)) {
            continue;
        }
        const bool capped = jump.early >= mostSlack || jump.late >= mostSlack;
        const QString text = jump.slack() == 0 ? GhostOverlay::tr("frame-perfect")
                             : jump.slack() == 1
                                 ? GhostOverlay::tr("1 tick")
                                 : GhostOverlay::tr("%1%2 ticks").arg(jump.slack()).arg(capped ? "+" : "");
        const QColor colour = colourOfSlack(jump.slack());
        painter.fillCircle(jump.place, 4.5 * painter.pixel(), Qt::white);
        painter.fillCircle(jump.place, 3.2 * painter.pixel(), colour);
        painter.label(jump.place, text,
                      {.plate = colour.darker(135), .size = 10, .bold = tight, .anchor = {0.5, 0}, .offset = {0, 8}});
    }
}

} // namespace leapwright
