#include "editor/checker/check_overlays.hpp"

#include "editor/workbench/ghost_overlay.hpp"
#include "editor/workbench/small_widgets.hpp"

#include <QAction>

#include <algorithm>

namespace leapwright {
namespace {

/// What is about an earlier level is drawn this faint.
constexpr double staleOpacity = 0.45;

void drawBadge(OverlayPainter& painter, Vec2 place, double radius, Verdict verdict, double opacity) {
    const Box box = Box::around(place, Vec2{radius, radius} * 1.5);
    if (verdict == Verdict::Reachable) {
        painter.art("badge_tick", box, opacity, ink::good);
    } else if (verdict == Verdict::Unreachable) {
        painter.art("badge_cross", box, opacity, ink::bad);
    } else {
        painter.art("badge_query", box, opacity, ink::unknown);
    }
}

} // namespace

MarksOverlay::MarksOverlay(Checker& checker)
    : WorkspaceOverlay(checker.workspace(), OverlayDepth::Marks), checker_(checker),
      shown_(addSwitch({"view.marks", tr("Marks on Coins and the Goal"), Menu::View, {}, {}, "checker"}, true)) {
    connect(&checker, &Checker::pictureChanged, this, &MarksOverlay::repaint);
}

void MarksOverlay::draw(OverlayPainter& painter) {
    if (!shown_->isChecked() || checker_.marks() == nullptr) {
        return;
    }
    const bool current = checker_.looksCurrent();
    const bool playing = isPlaying();
    const ObjectStore& objects = workspace().document()->level().objects;
    const double pixel = painter.pixel();
    const double radius = std::clamp(8.0, 4.5 * pixel, 9 * pixel);
    checker_.marks()->forEach(painter.visibleArea().grown(4 * radius), 40 * pixel, [&](const Mark& mark) {
        // A badge stays with what is being dragged, and goes with what was deleted. Tiles have no object.
        const Object* object = objects.find(mark.id);
        const bool gone = object == nullptr && mark.id <= highestObjectId;
        if (gone || (playing && mark.verdict != Verdict::Unreachable)) {
            return;
        }
        const Box& box = object != nullptr ? object->box : mark.extent;
        const Vec2 place =
            box.width > 0 ? Vec2{box.centre().x, box.top() - 1.5 * radius} : box.corner() + Vec2{12, -12};
        drawBadge(painter, place, radius, mark.verdict, current ? 1 : staleOpacity);
    });
}

ReachOverlay::ReachOverlay(Checker& checker)
    : WorkspaceOverlay(checker.workspace(), OverlayDepth::Reach), checker_(checker),
      shown_(addSwitch(
          {"view.reach", tr("Shade the Reachable Space"), Menu::View, QKeySequence("Shift+F9"), "reach", "checker"},
          false)) {
    checker.setWantReach(shown_->isChecked());
    connect(shown_, &QAction::toggled, &checker, &Checker::setWantReach);
}

void ReachOverlay::draw(OverlayPainter& painter) {
    if (shown_->isChecked() && checker_.marks() != nullptr) {
        const QColor shade = faded(checker_.looksCurrent() ? ink::neutral : ink::unknown, 0.24);
        checker_.marks()->forEachReached(painter.visibleArea(), [&](const Box& box) { painter.fillBox(box, shade); });
    }
    if (checker_.isCurrent() && checker_.findings().traps && !isPlaying()) {
        for (const Problem& trap : *checker_.findings().traps) {
            if (trap.place.meets(painter.visibleArea())) {
                painter.fillBox(trap.place, faded(ink::tight, 0.2));
                painter.strokeBox(trap.place, {ink::tight, 1.5, 4});
                painter.label(trap.place.centre(), tr("trap"), {.plate = ink::tight.darker(130), .size = 10});
            }
        }
    }
}

RouteOverlay::RouteOverlay(Checker& checker)
    : WorkspaceOverlay(checker.workspace(), OverlayDepth::Route), checker_(checker),
      shown_(
          addSwitch({"view.route", tr("Route to the Finish, by Slack"), Menu::View, {}, "route", "checker"}, false)) {}

void RouteOverlay::draw(OverlayPainter& painter) {
    const auto& route = checker_.findings().route;
    if (shown_->isChecked() && checker_.isCurrent() && route) {
        drawTrail(painter, route->run.trail(), {ink::unknown, 1.5});
        drawSlack(painter, route->run, route->jumps);
    }
}

} // namespace leapwright
