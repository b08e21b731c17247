#include "editor/view/render/renderer.hpp"

#include "editor/view/render/backdrop.hpp"
#include "editor/view/render/guides.hpp"
#include "editor/view/render/hero_painter.hpp"
#include "editor/view/render/layer_painter.hpp"
#include "editor/view/render/object_painter.hpp"

#include <algorithm>

namespace leapwright::render {
namespace {

constexpr QRgb barColour = 0xff14181d;
constexpr QRgb underWater = 0xffb8dcff;
/// What a frame may spend on painting squares that it could do without.
constexpr std::chrono::microseconds spareTime{2500};
/// With more moving things than this in view, they are drawn standing still.
constexpr int mostAnimated = 600;

} // namespace

Vec2 parallaxShift(const Layer& layer, Vec2 centre) {
    return {centre.x * (1 - layer.parallax.x), centre.y * (1 - layer.parallax.y)};
}

void Renderer::setLevel(Level level) {
    scene_.setLevel(std::move(level));
    worldIsStale_ = true;
}

void Renderer::setWorld(const World& world) {
    scene_.setLevel(world.level());
    world_ = world;
    worldIsStale_ = false;
}

const World& Renderer::world() {
    if (std::exchange(worldIsStale_, false)) {
        world_ = world_ ? World(scene_.level(), *world_) : World(scene_.level());
    }
    return *world_;
}

bool Renderer::reloadImages() {
    const bool changed = scene_.reloadImages();
    imagesChanged_ = imagesChanged_ || changed;
    return changed;
}

void Renderer::makeGraphics() {
    batch_ = std::make_unique<Batch>();
}

void Renderer::releaseGraphics() {
    planes_.clear();
    batch_.reset();
}

Projection Renderer::projectionOf(const Layer& layer) const {
    return frame_.projection.shifted(parallaxShift(layer, frame_.centre));
}

void Renderer::arrangePlanes() {
    planes_.clear();
    const std::vector<Layer>& layers = scene_.level().layers;
    for (std::size_t i = 0; i < layers.size(); ++i) {
        // The moving objects of a layer go under the tiles above it.
        if (i == 0 || layers[i].parallax != layers[i - 1].parallax ||
            (layers[i - 1].type == LayerType::Objects && layers[i].type != LayerType::Objects)) {
            planes_.emplace_back().first = i;
        }
        ++planes_.back().count;
    }
}

Motion Renderer::motionToKeep() const {
    if (frame_.editing) {
        return Motion::Clocked;
    }
    for (const Motion motion : {Motion::Clocked, Motion::Lively}) {
        int count = 0;
        for (const Layer& layer : scene_.level().layers) {
            scene_.objects().forEach(layer.id, motion, projectionOf(layer).inverse(frame_.viewport),
                                     [&](const Entry& /*entry*/) { count += int{layer.visible}; });
        }
        // The gap between the two limits keeps it from flickering.
        if (count > (keptUpTo_ >= motion ? mostAnimated / 2 : mostAnimated)) {
            return motion;
        }
    }
    return Motion::Still;
}

void Renderer::catchUp(const Frame& before) {
    const Damage damage = scene_.catchUp();
    const Motion keptBefore = std::exchange(keptUpTo_, motionToKeep());
    if (std::exchange(imagesChanged_, false) || damage.everywhere || planes_.empty() ||
        before.editing != frame_.editing || keptBefore != keptUpTo_) {
        arrangePlanes();
    }
    const Damage progress = scene_.damageBetween(before.progress.get(), frame_.progress.get());
    for (Plane& plane : planes_) {
        plane.cache.forget(damage, progress, frame_.editing && before.clock != frame_.clock);
    }
}

void Renderer::drawBackdrop() {
    const Box bounds = sharedPart(frame_.projection(scene_.level().bounds), frame_.viewport);
    if (frame_.viewport != boxOf(frame_.size)) {
        batch_->clear(barColour);
    }
    batch_->clipTo(frame_.viewport);
    if (frame_.outside && bounds != frame_.viewport) {
        batch_->clear(*frame_.outside);
        batch_->clipTo(bounds);
    }
    batch_->clear(skyColourOf(scene_.level()));
    paintBackdrop(*batch_, scene_, frame_.projection, frame_.viewport, frame_.editing ? 0 : moment().seconds());
    batch_->clipTo(frame_.viewport);
}

void Renderer::drawMoving(const Layer& layer) {
    if (!layer.visible || layer.type != LayerType::Objects) {
        return;
    }
    Easel easel(*batch_, scene_.art, projectionOf(layer), tintOf(layer));
    std::vector<Entry> entries;
    for (const Motion motion : {Motion::Lively, Motion::Clocked}) {
        if (motion > keptUpTo_) {
            scene_.objects().forEach(layer.id, motion, easel.visible().grown(artMargin),
                                     [&](const Entry& entry) { entries.push_back(entry); });
        }
    }
    std::ranges::sort(entries, std::less());
    for (const Entry& entry : entries) {
        paintObject(easel, scene_, *scene_.level().objects.find(entry.id), {moment(), frame_.editing, keptUpTo_});
    }
}

bool Renderer::drawPlane(Plane& plane, const QDeadlineTimer& deadline) {
    const auto layers = std::span(scene_.level().layers).subspan(plane.first, plane.count);
    Conditions conditions{moment(), frame_.editing, keptUpTo_};
    conditions.moment.clock = frame_.editing ? frame_.clock : 0;
    const auto paint = [&](ImageTarget& target, const Projection& projection) {
        return paintLayers(target, scene_, layers, projection, conditions);
    };
    const bool sharp = plane.cache.draw(*batch_, projectionOf(layers.front()), paint, deadline);
    for (const Layer& layer : layers) {
        drawMoving(layer);
    }
    return sharp;
}

bool Renderer::beginFrame(Frame frame) {
    catchUp(std::exchange(frame_, std::move(frame)));
    batch_->begin(frame_.size);
    drawBackdrop();
    const QDeadlineTimer deadline =
        frame_.sharp ? QDeadlineTimer(QDeadlineTimer::Forever) : QDeadlineTimer(spareTime, Qt::PreciseTimer);
    bool sharp = true;
    for (Plane& plane : planes_) {
        sharp = drawPlane(plane, deadline) && sharp;
    }
    drawSight(*this);
    if (frame_.hero) {
        Easel easel(*batch_, scene_.art, frame_.projection, frame_.hero->player.medium.isWater() ? underWater : noTint);
        paintHero(easel, scene_, *frame_.hero, moment().seconds());
    }
    if (frame_.editing) {
        drawEditingGuides(*this);
    }
    return sharp;
}

void Renderer::endFrame() {
    batch_->end();
    imageWatcher_.watch(scene_.images.takeReadings());
}

} // namespace leapwright::render
