#include "editor/workbench/debug_overlay.hpp"

#include "core/elements/kind.hpp"
#include "editor/canvas/canvas.hpp"
#include "editor/view/play_session.hpp"
#include "editor/workbench/small_widgets.hpp"

#include <QAction>

namespace leapwright {
namespace {

void drawPiece(OverlayPainter& painter, const World& world, const Piece& piece) {
    const Box& box = piece.extent;
    const LineStyle blocking{ink::neutral, 1.2};
    if (isSlope(piece.body)) {
        const Vec2 peak{piece.body == Body::SlopeUp ? box.right() : box.left(), box.top()};
        const std::array<Vec2, 3> corners{peak, Vec2{box.left(), box.bottom()}, Vec2{box.right(), box.bottom()}};
        painter.polyline(corners, blocking, true);
    } else if (isOneWay(piece.body)) {
        painter.line(box.corner(), {box.right(), box.top()}, {ink::neutral, 2, 5});
    } else if (piece.body == Body::Solid) {
        painter.strokeBox(box, blocking);
    } else {
        const Object* object = world.level().objects.find(piece.id);
        const Appearance now = object != nullptr ? appearanceOf(*object, painter.view().moment()) : Appearance{box};
        if (now.present && now.box.width > 0) {
            painter.strokeBox(now.box, {ink::tight, 1.2});
        } else if (now.present) {
            painter.fillCircle(now.box.centre(), 2.5 * painter.pixel(), ink::tight);
        }
    }
}

void drawPlayerBox(OverlayPainter& painter, const World& world, const Player& player) {
    const Box box = boxOf(world, player);
    painter.strokeCircle(player.position, world.tuning().coinRadius, {faded(ink::tight, 0.7), 1, 3});
    painter.fillBox(box, faded(Qt::white, 0.25));
    painter.strokeBox(box, {Qt::black, 1});
    const LineStyle touching{ink::bad, 4};
    if (player.grounded) {
        painter.line({box.left(), box.bottom()}, {box.right(), box.bottom()}, touching);
    }
    if (player.hitCeiling) {
        painter.line(box.corner(), {box.right(), box.top()}, touching);
    }
    if (player.wall != 0) {
        const double x = player.wall < 0 ? box.left() : box.right();
        painter.line({x, box.top()}, {x, box.bottom()}, touching);
    }
    const Vec2 ahead = player.position + player.velocity / 10;
    painter.line(player.position, ahead, {ink::ghost, 2});
    painter.fillCircle(ahead, 3 * painter.pixel(), ink::ghost);
}

} // namespace

DebugOverlay::DebugOverlay(GhostTrack& track)
    : WorkspaceOverlay(track.workspace(), OverlayDepth::Debug), track_(track),
      shown_(addSwitch({"view.debug", tr("Debug Overlay"), Menu::View, QKeySequence("F3"), {}, "workbench"}, false)) {}

QString DebugOverlay::readingsOf(const RunState& run, const Physics& physics) {
    const Player& player = run.player;
    QStringList sides;
    for (const auto& [touches, side] : {std::pair(player.grounded, tr("floor")),
                                        {player.hitCeiling, tr("ceiling")},
                                        {player.wall < 0, tr("left")},
                                        {player.wall > 0, tr("right")}}) {
        if (touches) {
            sides << side;
        }
    }
    const auto pair = [](Vec2 value) { return QString("%1, %2").arg(value.x, 0, 'f', 2).arg(value.y, 0, 'f', 2); };
    QStringList lines{tr("Tick %1").arg(run.ticks),
                      tr("Position %1").arg(pair(player.position)),
                      tr("Speed %1 px/s").arg(pair(player.velocity)),
                      tr("Touching %1").arg(sides.empty() ? tr("nothing") : sides.join(", ")),
                      tr("Keys %1").arg(QString::fromStdString(lettersOf(player.held))),
                      tr("Buffer %1").arg(player.bufferTicks),
                      tr("Coyote %1").arg(player.coyoteTicks)};
    if (physics.sustainTicks > 0) {
        lines << tr("Sustain %1").arg(player.sustainTicks);
    }
    if (physics.airJumps > 0) {
        lines << tr("Air jumps used %1 of %2").arg(int{player.airJumpsUsed}).arg(physics.airJumps);
    }
    if (physics.steerLockTicks > 0) {
        lines << tr("Steering lock %1").arg(player.steerLockTicks);
    }
    if (physics.canDash) {
        lines << tr("Dash %1, cooldown %2").arg(player.dashTicks).arg(player.dashCooldownTicks);
    }
    return lines.join('\n');
}

void DebugOverlay::draw(OverlayPainter& painter) {
    if (!shown_->isChecked()) {
        return;
    }
    const World& world = workspace().document()->world();
    // From farther out the boxes say nothing, and there is no end to their number.
    if (painter.pixel() <= 6) {
        world.pieces().forEach(painter.visibleArea(), [&](const Piece& piece) { drawPiece(painter, world, piece); });
    }

    const PlaySession& session = workspace().canvas()->session();
    if (!session.isActive() && track_.ghost() == nullptr) {
        return;
    }
    RunState run = session.isActive() ? session.run() : track_.ghost()->stateAt(track_.tick());
    const QString readings = readingsOf(run, world.physics());
    if (const auto& hero = painter.view().hero(); hero && session.isActive()) {
        run.player.position = hero->player.position;
    }
    drawPlayerBox(painter, world, run.player);

    painter.setSpace(OverlayPainter::Space::Screen);
    const Box seen = painter.visibleArea();
    Vec2 place{seen.left() + 12, seen.top() + 64};
    // Line by line, so that those that stay the same are not drawn anew.
    for (const QString& line : readings.split('\n')) {
        place.y = painter.label(place, line, {.size = 11, .anchor = {0, 0}}).bottom() + 1;
    }
}

} // namespace leapwright
