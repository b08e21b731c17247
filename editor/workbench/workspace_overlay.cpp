#include "editor/workbench/workspace_overlay.hpp"

#include "editor/canvas/canvas.hpp"
#include "editor/view/play_session.hpp"
#include "editor/workbench/small_widgets.hpp"

#include <QAction>
#include <QSettings>

namespace leapwright {

WorkspaceOverlay::WorkspaceOverlay(Workspace& workspace, OverlayDepth depth)
    : QObject(&workspace), workspace_(workspace) {
    connect(&workspace, &Workspace::currentChanged, this, [this, depth] {
        if (view_) {
            view_->removeOverlay(this);
        }
        view_ = workspace_.canvas();
        view_->addOverlay(this, static_cast<int>(depth));
    });
}

void WorkspaceOverlay::repaint() {
    if (view_) {
        view_->update();
    }
}

bool WorkspaceOverlay::isPlaying() const {
    return workspace_.canvas()->session().state() == PlaySession::State::Playing;
}

QAction* WorkspaceOverlay::addSwitch(const ActionSpec& spec, bool onAtFirst) {
    const QString key = "overlays/" + spec.id;
    QAction* action = workspace_.addAction(spec);
    action->setCheckable(true);
    action->setChecked(QSettings().value(key, onAtFirst).toBool());
    connect(action, &QAction::toggled, this, [this, key](bool on) {
        QSettings().setValue(key, on);
        repaint();
    });
    return action;
}

void drawTrail(OverlayPainter& painter, std::span<const Footprint> trail, const LineStyle& style) {
    const Box seen = painter.visibleArea().grown(8 * painter.pixel());
    const double shortest = 3 * painter.pixel();
    std::vector<Vec2> line;
    const auto flush = [&] {
        if (line.size() > 1) {
            painter.polyline(line, {faded(Qt::white, 0.6 * style.colour.alphaF()), style.width + 2, style.dash});
            painter.polyline(line, style);
        }
        line.clear();
    };
    for (std::size_t index = 1; index < trail.size(); ++index) {
        const Vec2 from = trail[index - 1].position;
        const Vec2 to = trail[index].position;
        if (!trail[index].joined || !seen.meets(Box::between(from, to))) {
            flush();
            continue;
        }
        if (line.empty()) {
            line.push_back(from);
        }
        if (length(to - line.back()) >= shortest || (index + 1 == trail.size() && to != line.back())) {
            line.push_back(to);
        }
    }
    flush();
}

void drawCross(OverlayPainter& painter, Vec2 place, double radius, const QColor& colour) {
    const double reach = radius * painter.pixel();
    for (const LineStyle& style : {LineStyle{faded(Qt::white, 0.8), 4.5}, LineStyle{colour, 2.5}}) {
        painter.line(place - Vec2{reach, reach}, place + Vec2{reach, reach}, style);
        painter.line(place - Vec2{reach, -reach}, place + Vec2{reach, -reach}, style);
    }
}

} // namespace leapwright
