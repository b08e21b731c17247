#pragma once

#include "core/feel/footprint.hpp"
#include "editor/view/overlay.hpp"
#include "editor/window/workspace.hpp"

namespace leapwright {

/// Colours that read on a level's own art, whatever the editor's theme.
namespace ink {
inline constexpr QColor good(22, 163, 96);
inline constexpr QColor fair(232, 176, 16);
inline constexpr QColor tight(242, 116, 32);
inline constexpr QColor bad(226, 52, 68);
inline constexpr QColor neutral(40, 124, 232);
inline constexpr QColor ghost(134, 88, 240);
inline constexpr QColor unknown(104, 114, 130);
} // namespace ink

/// All lie under the tools' handles.
enum class OverlayDepth : std::int8_t { Reach = -60, Route = -50, Ghost = -40, Arcs = -30, Marks = -20, Debug = -10 };

/// An overlay that is always on the current canvas.
class WorkspaceOverlay : public QObject, public Overlay {
    Q_OBJECT

public:
    WorkspaceOverlay(Workspace& workspace, OverlayDepth depth);

    void repaint();

protected:
    Workspace& workspace() const { return workspace_; }
    bool isPlaying() const;
    /// An action that is on or off from one start of the editor to the next, and repaints when it changes.
    QAction* addSwitch(const ActionSpec& spec, bool onAtFirst);

private:
    Workspace& workspace_;
    QPointer<LevelView> view_;
};

/// A line through the footprints on a pale edge, with breaks where the player was put elsewhere.
void drawTrail(OverlayPainter& painter, std::span<const Footprint> trail, const LineStyle& style);
/// A cross that reads on any backdrop. The radius is in widget pixels.
void drawCross(OverlayPainter& painter, Vec2 place, double radius, const QColor& colour);

} // namespace leapwright
