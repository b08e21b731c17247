#include "editor/workbench/ghost_overlay.hpp"

#include "editor/view/level_view.hpp"
#include "editor/workbench/small_widgets.hpp"

#include <QAction>

#include <algorithm>

namespace leapwright {
namespace {

QString wordsForSlack(const JumpSlack& jump) {
    if (jump.slack() < 2) {
        return jump.slack() == 0 ? GhostOverlay::tr("frame-perfect") : GhostOverlay::tr("1 tick");
    }
    const bool capped = jump.early >= mostSlack || jump.late >= mostSlack;
    return GhostOverlay::tr("%1%2 ticks").arg(jump.slack()).arg(capped ? "+" : "");
}

} // namespace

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
    std::vector<JumpSlack> marked;
    std::ranges::copy_if(jumps, std::back_inserter(marked), [&](const JumpSlack& jump) {
        return seen.contains(jump.place) && (jump.slack() < 4 || painter.pixel() <= 4);
    });
    // Of labels that would cover each other, the tightest is shown.
    std::ranges::stable_sort(marked, {}, &JumpSlack::slack);
    std::vector<Box> plates;
    for (const JumpSlack& jump : marked) {
        const QColor colour = colourOfSlack(jump.slack());
        painter.fillCircle(jump.place, 4.5 * painter.pixel(), Qt::white);
        painter.fillCircle(jump.place, 3.2 * painter.pixel(), colour);
        const LabelStyle style{.plate = colour.darker(135), .size = 10, .bold = jump.slack() < 4, .offset = {0, -17}};
        const Box plate =
            Box::around(jump.place, painter.sizeOfLabel(wordsForSlack(jump), style) * painter.pixel() / 2);
        if (std::ranges::none_of(plates, [&](const Box& other) { return other.overlaps(plate); })) {
            plates.push_back(plate);
            painter.label(jump.place, wordsForSlack(jump), style);
        }
    }
}

} // namespace leapwright
