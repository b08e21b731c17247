#include "editor/canvas/controls/canvas_actions.hpp"
#include "editor/tiles/tile_panel.hpp"
#include "editor/tools/tool_table.hpp"
#include "editor/window/features.hpp"

#include <QAction>
#include <QDockWidget>

namespace leapwright {

void installTiles(Workspace& workspace) {
    workspace.addAction({"tiles.turn", Tool::tr("Turn the Brush"), Menu::Tools, Qt::Key_Z, "turn", "brush"},
                        [&workspace] {
                            // Play knows the built-in terrain only upright.
                            if (ToolContext& tools = currentTools(workspace); !tools.brush().isTerrain) {
                                tools.setBrush({turned(tools.brush().pattern)});
                            }
                        });
    addChoiceAction(workspace, {"tiles.auto_tile", Tool::tr("Auto-tile While Painting"), Menu::Tools, {}, {}, "brush"},
                    &ToolChoices::autoTiling);

    QDockWidget* dock = workspace.addDock("tiles", Tool::tr("Tiles"), new TilePanel(workspace), DockPlace::LeftTop);
    for (const ToolEntry& entry : toolTable()) {
        if (entry.paintsTiles) {
            QObject::connect(workspace.action("tool." + entry.name), &QAction::triggered, dock,
                             [dock] { raiseDock(*dock); });
        }
    }
    QObject::connect(workspace.action("tiles.add"), &QAction::triggered, dock, [dock] { raiseDock(*dock); });
}

} // namespace leapwright
