#include "editor/panels/inspector.hpp"
#include "editor/panels/kinds_dialog.hpp"
#include "editor/panels/layers_panel.hpp"
#include "editor/panels/minimap.hpp"
#include "editor/panels/object_list.hpp"
#include "editor/window/features.hpp"

#include <QAction>
#include <QMainWindow>

namespace leapwright {

void installPanels(Workspace& workspace) {
    workspace.addAction({"level.settings", Panel::tr("Level &Settings"), Menu::Level, {}, {}, "level"}, [&workspace] {
        workspace.document()->select({});
        workspace.action("panel.inspector")->trigger();
    });
    workspace.addAction({"level.kinds", Panel::tr("Your Own &Kinds…"), Menu::Level, {}, {}, "level"}, [&workspace] {
        KindsDialog dialog(workspace.document()->level(), workspace.window());
        if (dialog.exec() == QDialog::Accepted) {
            workspace.document()->setLevel(Panel::tr("Change Kinds"), dialog.level());
        }
    });
    workspace.addDock("inspector", Panel::tr("Inspector"), new Inspector(workspace), DockPlace::RightBottom);
    workspace.addDock("layers", Panel::tr("Layers"), new LayersPanel(workspace), DockPlace::LeftBottom);
    workspace.addDock("objects", Panel::tr("Objects"), new ObjectList(workspace), DockPlace::LeftBottom);
    workspace.addDock("map", Panel::tr("Map"), new Minimap(workspace), DockPlace::LeftBottom);
}

} // namespace leapwright
