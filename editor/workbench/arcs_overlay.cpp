#include "editor/workbench/arcs_overlay.hpp"

#include "editor/canvas/canvas.hpp"
#include "editor/workbench/small_widgets.hpp"

#include <QAction>

namespace leapwright {
namespace {

QColor colourOfArc(const JumpArc& arc) {
    if (!arc.crossing) {
        return arc.held.end == Leap::End::Died ? ink::bad : ink::neutral;
    }
    return arc.crossing->result == Crossing::Result::Clears ? ink::good : ink::bad;
}

void drawCrossing(OverlayPainter& painter, const Crossing& crossing, const QColor& colour) {
    const double pixel = painter.pixel();
    const double y = std::max(crossing.edge.y, crossing.corner.y) + 8 * pixel;
    const LineStyle rule{colour.darker(125), 1.2};
    painter.line({crossing.edge.x, y}, {crossing.corner.x, y}, rule);
    for (const Vec2 end : {crossing.edge, crossing.corner}) {
        painter.line(end, {end.x, y + 4 * pixel}, rule);
    }
    painter.label({(crossing.edge.x + crossing.corner.x) / 2, y}, ArcsOverlay::wordsFor(crossing),
                  {.plate = faded(colour.darker(135), 0.95), .size = 11, .anchor = {0.5, 0}, .offset = {0, 6}});
}

} // namespace

ArcsOverlay::ArcsOverlay(Workspace& workspace)
    : WorkspaceOverlay(workspace, OverlayDepth::Arcs),
      fromSelection_(addSwitch(
          {"view.arcs", tr("Arcs from the Selected Platform"), Menu::View, QKeySequence("Shift+F4"), {}, "workbench"},
          true)),
      fromPointer_(addSwitch(
          {"view.pointerArcs", tr("Arcs from the Pointer"), Menu::View, QKeySequence("F4"), "arcs", "workbench"},
          false)) {
    connect(&workspace, &Workspace::currentChanged, this, [this] {
        answered_ = {};
        connect(this->workspace().canvas(), &Canvas::pointerMoved, this, &ArcsOverlay::followPointer,
                Qt::UniqueConnection);
    });
}

void ArcsOverlay::followPointer() {
    if (fromPointer_->isChecked()) {
        repaint();
    }
}

ArcsOverlay::Question ArcsOverlay::question() const {
    const Document& document = *workspace().document();
    const Canvas& canvas = *workspace().canvas();
    Question asked{&document, document.revision(), static_cast<std::int64_t>(canvas.moment().clock)};
    if (fromPointer_->isChecked() && canvas.pointerPlace() && !isPlaying() && !document.inGesture()) {
        asked.pointer = canvas.pointerPlace();
    } else if (fromSelection_->isChecked()) {
        const bool dragging = !canvas.draggedObjects().empty() || isPlaying();
        const std::span<const ObjectId> ids = dragging ? canvas.draggedObjects() : document.selection();
        asked.platform = ids.size() == 1 ? std::optional(ids.front()) : std::nullopt;
    }
    return asked;
}

const std::vector<JumpArc>& ArcsOverlay::arcs() {
    if (const Question asked = question(); asked != answered_) {
        answered_ = asked;
        arcs_.clear();
        const Document& document = *asked.document;
        const Object* platform = asked.platform ? document.level().objects.find(*asked.platform) : nullptr;
        if (asked.pointer && document.level().bounds.grown(1000).contains(*asked.pointer)) {
            arcs_ = arcsFromPoint(document.world(), *asked.pointer, asked.clock);
        } else if (platform != nullptr && platform->box.width > 0) {
            arcs_ = arcsFromEdges(document.world(), *platform, asked.clock);
        }
    }
    return arcs_;
}

QString ArcsOverlay::wordsFor(const Crossing& crossing) {
    const QString margin = shortNumber(crossing.margin, crossing.margin < 10 ? 1 : 0);
    QString verdict = tr("blocked");
    if (crossing.result == Crossing::Result::Clears) {
        verdict = (crossing.late ? tr("%1 px to spare in coyote time") : tr("%1 px to spare")).arg(margin);
    } else if (crossing.result == Crossing::Result::Short) {
        verdict = tr("%1 px short").arg(margin);
    } else if (crossing.result == Crossing::Result::TooHigh) {
        verdict = tr("%1 px too high").arg(margin);
    }
    return tr("gap %1 px\n%2").arg(shortNumber(crossing.gap(), 1), verdict);
}

void ArcsOverlay::drawLeap(OverlayPainter& painter, const Leap& leap, const LineStyle& style) const {
    // Along the feet, which are what must get over a corner.
    const Tuning& tuning = workspace().document()->level().tuning;
    const Vec2 half{tuning.playerWidth / 2, tuning.playerHeight / 2};
    std::vector<Footprint> feet = leap.trail;
    for (Footprint& footprint : feet) {
        footprint.position.y += half.y;
    }
    drawTrail(painter, feet, style);
    if (leap.end == Leap::End::Died) {
        drawCross(painter, feet.back().position, 5, ink::bad);
    } else if (leap.end != Leap::End::InTheAir && style.dash == 0) {
        const Box landing = Box::around(leap.trail.back().position, half);
        painter.fillBox(landing, faded(style.colour, 0.18));
        painter.strokeBox(landing, {style.colour, 1.2});
    }
}

void ArcsOverlay::draw(OverlayPainter& painter) {
    for (const JumpArc& arc : arcs()) {
        const QColor colour = colourOfArc(arc);
        painter.ghost(arc.held.from.player, 0.4);
        if (arc.tapped) {
            drawLeap(painter, *arc.tapped, {ink::neutral, 1.5, 4});
        }
        drawLeap(painter, arc.held, {colour, 2.2});
    }
    for (const JumpArc& arc : arcs()) {
        if (arc.crossing) {
            drawCrossing(painter, *arc.crossing, colourOfArc(arc));
        }
    }
}

} // namespace leapwright
