#include "core/edit/objects.hpp"
#include "editor/canvas/canvas.hpp"
#include "editor/canvas/controls/canvas_actions.hpp"
#include "editor/tools/tool.hpp"

#include <QAction>
#include <QToolBar>

#include <cmath>

namespace leapwright {
namespace {

/// The next zoom of those that double in two steps, so that stepping always comes by 100 %.
double steppedZoom(double zoom, int direction) {
    const double step = 2 * std::log2(zoom) + direction * 0.01;
    return std::exp2((direction > 0 ? std::ceil(step) : std::floor(step)) / 2);
}

} // namespace

void addViewActions(Workspace& workspace) {
    const auto add = [&](const char* id, const QString& text, const char* keys, void (*act)(Canvas&)) {
        workspace.addAction({id, text, Menu::View, QKeySequence(keys), {}, "zoom"},
                            [&workspace, act] { act(*workspace.canvas()); });
    };
    add("view.zoom_in", Tool::tr("Zoom In"),
        "Ctrl+=", [](Canvas& canvas) { canvas.zoomTo(steppedZoom(canvas.zoom(), 1)); });
    add("view.zoom_out", Tool::tr("Zoom Out"), "Ctrl+-",
        [](Canvas& canvas) { canvas.zoomTo(steppedZoom(canvas.zoom(), -1)); });
    add("view.reset_zoom", Tool::tr("Actual Size"), "Ctrl+0", [](Canvas& canvas) { canvas.zoomTo(1); });
    add("view.fit_level", Tool::tr("Show the Whole Level"), "Ctrl+1",
        [](Canvas& canvas) { canvas.frame(canvas.document().level().bounds); });
    add("view.fit_selection", Tool::tr("Show the Selection"), "Ctrl+2", [](Canvas& canvas) {
        if (const auto bounds = boundsOf(canvas.document().level(), canvas.document().selection())) {
            canvas.frame(*bounds);
        }
    });
    workspace.addAction({"view.focus_canvas", Tool::tr("Go to the Canvas"), Menu::None, QKeySequence("F2")},
                        [&workspace] { workspace.canvas()->setFocus(); });

    QToolBar& bar = *workspace.toolBar(Bar::Main);
    const auto aid = [&](const char* id, const QString& text, const char* keys, const char* icon,
                         bool ToolChoices::* choice) {
        bar.addAction(addChoiceAction(workspace, {id, text, Menu::View, QKeySequence(keys), icon, "aids"}, choice));
    };
    bar.addSeparator();
    aid("view.grid", Tool::tr("Show the Grid"), "Ctrl+G", "grid", &ToolChoices::grid);
    aid("view.snap", Tool::tr("Snap to the Grid"), "Ctrl+Shift+G", "snap", &ToolChoices::snapping);
    aid("view.guides", Tool::tr("Snap to Neighbours"), "", "guides", &ToolChoices::guides);
    addChoiceAction(workspace,
                    {"play.game_framing", Tool::tr("Frame Play as the Game Does"), Menu::Play, {}, {}, "framing"},
                    &ToolChoices::gameFraming);
}

} // namespace leapwright
