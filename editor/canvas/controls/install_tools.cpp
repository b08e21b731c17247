#include "editor/canvas/canvas.hpp"
#include "editor/canvas/controls/canvas_actions.hpp"
#include "editor/canvas/controls/clock_bar.hpp"
#include "editor/canvas/controls/first_steps.hpp"
#include "editor/canvas/controls/object_palette.hpp"
#include "editor/tools/marks.hpp"
#include "editor/tools/tool_box.hpp"
#include "editor/window/features.hpp"

#include <QDockWidget>
#include <QLabel>
#include <QMenu>
#include <QToolBar>

namespace leapwright {
namespace {

void showCanvasMenu(Workspace& workspace, const QPoint& place) {
    QMenu menu(workspace.canvas());
    const auto add = [&](QMenu& to, std::initializer_list<const char*> ids) {
        for (const char* id : ids) {
            to.addAction(workspace.action(id));
        }
        to.addSeparator();
    };
    if (workspace.document()->selection().empty()) {
        add(menu, {"edit.paste", "edit.select_all"});
        add(menu, {"view.fit_level", "level.fit_world"});
    } else {
        add(menu, {"edit.cut", "edit.copy", "edit.paste", "edit.duplicate", "edit.delete"});
        QMenu& align = *menu.addMenu(Tool::tr("Align"));
        add(align, {"arrange.align-left", "arrange.align-centre", "arrange.align-right"});
        add(align, {"arrange.align-top", "arrange.align-middle", "arrange.align-bottom"});
        add(align, {"arrange.distribute-across", "arrange.distribute-down"});
        add(*menu.addMenu(Tool::tr("Order")),
            {"arrange.to-front", "arrange.forward", "arrange.backward", "arrange.to-back"});
        add(menu, {"arrange.flip-across", "arrange.flip-down"});
        add(menu, {"edit.select_same_kind", "edit.make_stamp"});
    }
    add(menu, {"play.from_pointer"});
    menu.exec(place);
}

/// The pointer's place, the zoom and the current tool's hint.
class CanvasStatus : public QLabel {
public:
    explicit CanvasStatus(Workspace& workspace) : workspace_(workspace) {
        setObjectName("position");
        setAccessibleName(Tool::tr("Position and zoom"));
        setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        // Only a fixed size spares the window a new layout with each move.
        setFixedSize(fontMetrics().size(0, "-000000, -00000     0000 %"));
        connect(&workspace, &Workspace::currentChanged, this, [this] {
            following_ = std::make_unique<QObject>();
            const auto follow = [this] { refresh(); };
            const Canvas* canvas = workspace_.canvas();
            connect(&canvas->tools(), &ToolBox::changed, following_.get(), follow);
            connect(canvas, &Canvas::cameraChanged, following_.get(), follow);
            connect(canvas, &Canvas::playChanged, following_.get(), follow);
            refresh();
        });
    }

private:
    void refresh() {
        const Canvas& canvas = *workspace_.canvas();
        const std::optional<Vec2> place = canvas.pointerPlace();
        const double percent = canvas.zoom() * 100;
        setText((place ? marks::placeText({std::floor(place->x), std::floor(place->y)}) : "") + "     " +
                marks::figure(percent < 10 ? percent : std::round(percent)) + " %");
        const QString hint = canvas.isPlaying() && !canvas.isDragging()
                                 ? Tool::tr("Playing · The mouse still edits, and tuning acts at once")
                                 : canvas.tools().hint();
        if (std::exchange(hint_, hint) != hint) {
            workspace_.showHint(hint);
        }
    }

    Workspace& workspace_;
    QString hint_;
    std::unique_ptr<QObject> following_;
};

void adoptCanvas(Workspace& workspace, Canvas& canvas) {
    canvas.tools().context().shareSettings(toolSettingsOf(workspace));
    QObject::connect(&canvas, &Canvas::noticed, &workspace,
                     [&workspace](const QString& text) { workspace.showMessage(text); });
    QObject::connect(&canvas, &Canvas::menuRequested, &workspace,
                     [&workspace](const QPoint& place) { showCanvasMenu(workspace, place); });
}

} // namespace

void installTools(Workspace& workspace) {
    auto* settings = new ToolSettings(&workspace);
    QObject::connect(&workspace, &Workspace::documentAdded, settings,
                     [&workspace](Document* document) { adoptCanvas(workspace, *workspace.canvasOf(document)); });

    auto* palette = new ObjectPalette(workspace, *settings);
    QDockWidget* dock = workspace.addDock("palette", Tool::tr("Palette"), palette, DockPlace::LeftTop);
    addToolActions(workspace);
    QObject::connect(workspace.action("tool.place"), &QAction::triggered, dock, [dock] { raiseDock(*dock); });
    workspace.addAction(
        {"tool.search", Tool::tr("Search the Palette"), Menu::Tools, QKeySequence("Ctrl+F"), "search", "objects"},
        [dock, palette] {
            raiseDock(*dock);
            palette->focusSearch();
        });
    addEditActions(workspace, *palette);
    addArrangeActions(workspace);
    addViewActions(workspace);

    workspace.toolBar(Bar::Main)->addSeparator();
    workspace.toolBar(Bar::Main)->addWidget(new ClockBar(workspace));
    workspace.addStatusWidget(new CanvasStatus(workspace));
    new FirstSteps(workspace);
}

} // namespace leapwright
