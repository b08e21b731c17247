#pragma once

#include "core/edit/painting.hpp"
#include "core/edit/picking.hpp"
#include "core/edit/snapping.hpp"
#include "editor/document/document.hpp"
#include "editor/tools/tool_settings.hpp"

#include <QPointer>

namespace leapwright {

/// The mouse, or the keyboard in its stead.
struct Pointer {
    /// In the level's pixels.
    Vec2 place;
    Qt::KeyboardModifiers modifiers;
    /// The length of one pixel of the screen.
    double pixel = 1;
    /// The button that began the drag, and where.
    Qt::MouseButton button = Qt::LeftButton;
    Vec2 origin;
    /// Whether it has gone far enough since to be more than a click.
    bool travelled = false;

    bool has(Qt::KeyboardModifier modifier) const { return modifiers.testFlag(modifier); }
    /// From the origin; with Shift held, only across or only down.
    Vec2 way() const;
    bool onlySelects() const { return has(Qt::ShiftModifier) || has(Qt::AltModifier); }
    /// How far off it may be to take hold of a handle or an edge.
    double reach() const { return 7 * pixel; }
};

/// What tools work on and with. It needs no window.
class ToolContext : public QObject {
    Q_OBJECT

public:
    explicit ToolContext(Document& document);

    Document& document() const { return document_; }
    const Level& level() const { return document_.level(); }
    ToolSettings& settings() const { return sharedSettings_ ? *sharedSettings_ : ownSettings_; }
    const ToolChoices& choices() const { return settings().choices(); }
    /// In place of its own, for as long as they last.
    void shareSettings(ToolSettings& settings);

    const Viewpoint& viewpoint() const { return viewpoint_; }
    void setViewpoint(Viewpoint viewpoint) { viewpoint_ = std::move(viewpoint); }
    /// How far from their true places a layer's contents are shown.
    Vec2 shiftOf(LayerId layer) const;

    /// Of the level as it was before the gesture under way, so that a drag does not pay for it.
    const ObjectIndex& index();
    std::vector<ObjectId> objectsAt(const Pointer& pointer);
    /// By the choices and the keys held, to the neighbours of `box` other than the `ignored`.
    Snapper snapperNear(const Box& box, const Pointer& pointer, std::span<const ObjectId> ignored = {});

    /// Nothing, with a notice, if the layer for new objects is hidden or locked.
    std::optional<LayerId> layerForNewObjects();
    /// False, with a notice, if the layer is hidden or locked.
    bool mayEdit(const Layer& layer);

    /// Tile numbers mean something in one level only, so each has a brush of its own.
    const TileBrush& brush() const { return brush_; }
    void setBrush(TileBrush brush);

signals:
    void choicesChanged();
    void brushChanged();
    void noticed(const QString& text);

private:
    Document& document_;
    mutable ToolSettings ownSettings_;
    QPointer<ToolSettings> sharedSettings_;
    Viewpoint viewpoint_;
    ObjectIndex index_;
    TileBrush brush_ = terrainBrush(Role::Solid);
};

} // namespace leapwright
