#pragma once

#include "core/play/world.hpp"
#include "editor/view/hero_pose.hpp"
#include "editor/view/overlay.hpp"
#include "editor/view/view_camera.hpp"

#include <QOpenGLWidget>

namespace leapwright {

/// Shows a level at one moment through a camera. It handles no input and repaints only when something changes.
class LevelView : public QOpenGLWidget {
    Q_OBJECT

public:
    /// Editing shows the start, paths, links and the grid; play animates, and shows the hero and the signs near it.
    enum class Mode : std::uint8_t { Edit, Play };
    /// The depth of the play session's coin count and banners.
    static constexpr int hudDepth = 1000;

    explicit LevelView(QWidget* parent = nullptr);
    ~LevelView() override;

    /// Cheap: the next frame catches up, at a cost that follows the size of the change.
    void setLevel(Level level);
    /// As setLevel, and spares the view making a World of its own when it has sight cones to draw.
    void setWorld(const World& world);
    const Level& level() const;

    /// The clock is in ticks. `progress` may be null.
    void setMoment(double clock, std::shared_ptr<const Progress> progress = {});
    Moment moment() const;
    void setMode(Mode mode);
    Mode mode() const { return mode_; }
    void setHero(const std::optional<HeroPose>& hero);
    const std::optional<HeroPose>& hero() const { return hero_; }

    const ViewCamera& camera() const { return camera_; }
    void setCamera(ViewCamera camera);
    double zoom() const { return camera_.zoom; }
    /// Keeps what is under `anchor` in its place.
    void zoomAt(QPointF anchor, double zoom);
    /// Moves the picture by widget pixels.
    void panBy(QPointF distance);
    /// Shows all of `area` as large as fits, with a margin in widget pixels.
    void fit(const Box& area, double margin = 32);
    /// While one is set, the zoom follows the widget's size so that exactly this much is seen, between bars.
    void setLogicalView(std::optional<Vec2> size);
    std::optional<Vec2> logicalView() const { return logicalView_; }

    Vec2 toWorld(QPointF point) const;
    QPointF toScreen(Vec2 place) const;
    QRectF toScreen(const Box& box) const;
    /// The part of the widget that shows the level: all of it but the bars.
    QRectF viewport() const;
    Box visibleArea() const;
    /// How far from their true places a layer's parallax draws its contents just now.
    Vec2 parallaxShiftOf(const Layer& layer) const;

    /// Drawn in edit mode, at the level's cell size.
    void setGridVisible(bool visible);
    bool gridVisible() const { return gridVisible_; }

    /// Not owned. A higher depth is drawn later.
    void addOverlay(Overlay* overlay, int depth = 0);
    void removeOverlay(Overlay* overlay);

    /// The frame with nothing left to sharpen, in device pixels.
    QImage picture();
    /// While true, Esc is left to this widget and does not pause play. By default, while a mouse button is down.
    virtual bool isDragging() const;

signals:
    void cameraChanged();
    /// Once for each file that is missing or cannot be read. A placeholder is drawn in its stead.
    void imageUnreadable(const QString& path);
    /// An image changed on disk and is shown anew.
    void imagesReloaded();

protected:
    void initializeGL() override;
    void paintGL() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct PlacedOverlay {
        Overlay* overlay;
        int depth;
    };

    void releaseGraphics();

    std::unique_ptr<render::Renderer> renderer_;
    std::vector<PlacedOverlay> overlays_;
    ViewCamera camera_{{640, 180}, 1};
    std::optional<Vec2> logicalView_;
    std::optional<HeroPose> hero_;
    std::shared_ptr<const Progress> progress_;
    double clock_ = 0;
    Mode mode_ = Mode::Edit;
    bool gridVisible_ = false;
    bool mustBeSharp_ = false;
};

} // namespace leapwright
