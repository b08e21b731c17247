#pragma once

#include "editor/tools/tool_context.hpp"
#include "editor/window/workspace.hpp"

// The parts of installTools.

namespace leapwright {

class ObjectPalette;

/// Of the current canvas.
ToolContext& currentTools(const Workspace& workspace);
/// Those that installTools made for the window.
ToolSettings& toolSettingsOf(const Workspace& workspace);

/// A checked action for one of the choices, which is remembered between runs.
QAction* addChoiceAction(Workspace& workspace, const ActionSpec& spec, bool ToolChoices::* choice);

void addToolActions(Workspace& workspace);
void addEditActions(Workspace& workspace, ObjectPalette& palette);
void addArrangeActions(Workspace& workspace);
void addViewActions(Workspace& workspace);

/// Shows the panel and brings it before its fellow tabs.
void raiseDock(QDockWidget& dock);

} // namespace leapwright
