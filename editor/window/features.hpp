#pragma once

namespace leapwright {

class Workspace;

// Each feature adds its actions, docks and openers once, in this order, before the first document opens. What it
// makes should be a child of the workspace or of its window.

void installTools(Workspace& workspace);
void installTiles(Workspace& workspace);
void installWorkbench(Workspace& workspace);
void installChecker(Workspace& workspace);
void installPanels(Workspace& workspace);
void installImport(Workspace& workspace);
void installPacks(Workspace& workspace);

} // namespace leapwright
