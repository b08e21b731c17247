#pragma once

#include "core/play/world.hpp"
#include "editor/view/hero_pose.hpp"
#include "editor/view/render/chunk_cache.hpp"
#include "editor/view/render/image_watcher.hpp"

namespace leapwright::render {

/// All that a frame shows but the level. Boxes are in device pixels.
struct Frame {
    QSize size;
    Box viewport;
    double pixelRatio = 1;
    Projection projection;
    /// The place in the level at the middle of the viewport.
    Vec2 centre;
    double clock = 0;
    std::shared_ptr<const Progress> progress;
    std::optional<HeroPose> hero;
    bool editing = true;
    bool grid = false;
    /// Beyond the level's bounds; without one, the backdrop goes on.
    std::optional<QRgb> outside;
    /// Take as long as it takes, rather than stretch an old picture.
    bool sharp = false;
};

Vec2 parallaxShift(const Layer& layer, Vec2 centre);

/// Draws a level with OpenGL: what stands still from kept squares, and what moves as sprites over them.
class Renderer {
public:
    Scene& scene() { return scene_; }
    ImageWatcher& imageWatcher() { return imageWatcher_; }
    void setLevel(Level level);
    void setWorld(const World& world);
    /// Made or brought up to date only when asked for.
    const World& world();
    /// Says whether any image had changed.
    bool reloadImages();

    // These need the context to be current.
    void makeGraphics();
    void releaseGraphics();
    /// Overlays draw between the two. Returns false if another frame would be sharper.
    bool beginFrame(Frame frame);
    void endFrame();

    Batch& batch() { return *batch_; }
    const Frame& frame() const { return frame_; }
    Moment moment() const { return {frame_.clock, scene_.level().tuning.tickRate, frame_.progress.get()}; }

private:
    /// Neighbouring layers that share one kept picture.
    struct Plane {
        std::size_t first = 0;
        std::size_t count = 0;
        ChunkCache cache;
    };

    void catchUp(const Frame& before);
    void arrangePlanes();
    Motion motionToKeep() const;
    Projection projectionOf(const Layer& layer) const;
    void drawBackdrop();
    bool drawPlane(Plane& plane, const QDeadlineTimer& deadline);
    void drawMoving(const Layer& layer);

    Scene scene_;
    ImageWatcher imageWatcher_;
    std::optional<World> world_;
    bool worldIsStale_ = true;
    bool imagesChanged_ = false;
    std::unique_ptr<Batch> batch_;
    std::vector<Plane> planes_;
    Frame frame_;
    Motion keptUpTo_ = Motion::Clocked;
};

} // namespace leapwright::render
