#include "core/formats/io/paths.hpp"
#include "core/formats/native/replay_file.hpp"
#include "editor/window/features.hpp"
#include "editor/workbench/arcs_overlay.hpp"
#include "editor/workbench/debug_overlay.hpp"
#include "editor/workbench/ghost_overlay.hpp"
#include "editor/workbench/timeline.hpp"
#include "editor/workbench/tuning_panel.hpp"

namespace leapwright {

void installWorkbench(Workspace& workspace) {
    auto* panel = new TuningPanel(*new Tuner(workspace), *new SharedTunings(workspace));
    workspace.addDock("tuning", TuningPanel::tr("Tuning"), panel, DockPlace::RightTop);

    auto* track = new GhostTrack(workspace);
    workspace.addDock("timeline", Timeline::tr("Timeline"), new Timeline(*track), DockPlace::Bottom);
    workspace.addOpener(Timeline::tr("Replays"), "*.replay.json",
                        [&workspace, track](const std::filesystem::path& file) {
                            const bool isReplay = hasSuffix(file, replaySuffix) && workspace.document() != nullptr;
                            if (isReplay) {
                                track->load(file);
                            }
                            return isReplay;
                        });

    new ArcsOverlay(workspace);
    new GhostOverlay(*track);
    new DebugOverlay(*track);
}

} // namespace leapwright
