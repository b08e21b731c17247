#include "editor/canvas/controls/canvas_actions.hpp"

#include "editor/canvas/canvas.hpp"
#include "editor/tools/tool_box.hpp"
#include "editor/tools/tool_table.hpp"

#include <QActionGroup>
#include <QDockWidget>
#include <QSettings>
#include <QToolBar>

namespace leapwright {

ToolContext& currentTools(const Workspace& workspace) {
    return workspace.canvas()->tools().context();
}

ToolSettings& toolSettingsOf(const Workspace& workspace) {
    return *workspace.findChild<ToolSettings*>(QString(), Qt::FindDirectChildrenOnly);
}

QAction* addChoiceAction(Workspace& workspace, const ActionSpec& spec, bool ToolChoices::* choice) {
    ToolSettings& settings = toolSettingsOf(workspace);
    const QString key = "tools/" + spec.id;
    settings.set(choice, QSettings().value(key, settings.choices().*choice).toBool());

    QAction* action = workspace.addAction(spec);
    action->setCheckable(true);
    action->setChecked(settings.choices().*choice);
    QObject::connect(action, &QAction::toggled, &settings, [&settings, choice, key](bool on) {
        settings.set(choice, on);
        QSettings().setValue(key, on);
    });
    return action;
}

void addToolActions(Workspace& workspace) {
    ToolSettings& settings = toolSettingsOf(workspace);
    QToolBar& bar = *workspace.toolBar(Bar::Tools);
    auto* group = new QActionGroup(&workspace);
    bool afterTiles = false;
    for (const ToolEntry& entry : toolTable()) {
        const ToolId tool = entry.id;
        const ActionSpec spec{"tool." + entry.name, entry.title,
                              Menu::Tools,          entry.key,
                              "tool-" + entry.name, entry.paintsTiles ? "tiles" : "objects"};
        QAction* action = workspace.addAction(spec, [&workspace, &settings, tool] {
            settings.set(&ToolChoices::tool, tool);
            workspace.canvas()->setFocus();
        });
        action->setCheckable(true);
        action->setChecked(settings.choices().tool == tool);
        QObject::connect(&settings, &ToolSettings::changed, action,
                         [&settings, action, tool] { action->setChecked(settings.choices().tool == tool); });
        if (std::exchange(afterTiles, entry.paintsTiles) != entry.paintsTiles) {
            bar.addSeparator();
        }
        bar.addAction(group->addAction(action));
    }
}

void raiseDock(QDockWidget& dock) {
    dock.show();
    dock.raise();
}

} // namespace leapwright
