#include "editor/view/level_view.hpp"

#include "editor/view/render/renderer.hpp"

#include <QGuiApplication>
#include <QOpenGLContext>

namespace leapwright {
namespace {

double zoomToFit(Vec2 size, QSizeF room) {
    return std::min(room.width() / std::max(size.x, 1.0), room.height() / std::max(size.y, 1.0));
}

/// Beyond the level's bounds: the window's colour, a little set back.
QRgb outsideColourOf(const QPalette& palette) {
    const QColor window = palette.color(QPalette::Window);
    return window.darker(window.lightness() < 128 ? 125 : 112).rgb();
}

} // namespace

Overlay::Overlay() = default;

Overlay::~Overlay() {
    if (auto* view = qobject_cast<LevelView*>(shownIn_)) {
        view->removeOverlay(this);
    }
}

LevelView::LevelView(QWidget* parent) : QOpenGLWidget(parent), renderer_(std::make_unique<render::Renderer>()) {
    setFocusPolicy(Qt::StrongFocus);
    const render::ImageWatcher& watcher = renderer_->imageWatcher();
    // Queued, as it comes in the middle of a frame.
    connect(&watcher, &render::ImageWatcher::unreadable, this, &LevelView::imageUnreadable, Qt::QueuedConnection);
    connect(&watcher, &render::ImageWatcher::disturbed, this, [this] {
        if (renderer_->reloadImages()) {
            update();
            emit imagesReloaded();
        }
    });
}

LevelView::~LevelView() {
    releaseGraphics();
}

void LevelView::releaseGraphics() {
    if (context() != nullptr) {
        disconnect(context(), nullptr, this, nullptr);
        makeCurrent();
        renderer_->releaseGraphics();
        doneCurrent();
    }
}

void LevelView::setLevel(Level level) {
    renderer_->setLevel(std::move(level));
    update();
}

void LevelView::setWorld(const World& world) {
    renderer_->setWorld(world);
    update();
}

const Level& LevelView::level() const {
    return renderer_->scene().level();
}

void LevelView::setMoment(double clock, std::shared_ptr<const Progress> progress) {
    if (clock != clock_ || progress != progress_) {
        clock_ = clock;
        progress_ = std::move(progress);
        update();
    }
}

Moment LevelView::moment() const {
    return {clock_, level().tuning.tickRate, progress_.get()};
}

void LevelView::setMode(Mode mode) {
    mode_ = mode;
    update();
}

void LevelView::setHero(const std::optional<HeroPose>& hero) {
    hero_ = hero;
    update();
}

void LevelView::setGridVisible(bool visible) {
    gridVisible_ = visible;
    update();
}

void LevelView::setCamera(ViewCamera camera) {
    constexpr double farthest = 2 * coordinateLimit;
    camera.zoom = logicalView_ ? zoomToFit(*logicalView_, size()) : camera.zoom;
    if (!std::isfinite(camera.zoom + camera.centre.x + camera.centre.y)) {
        return;
    }
    camera = {{std::clamp(camera.centre.x, -farthest, farthest), std::clamp(camera.centre.y, -farthest, farthest)},
              std::clamp(camera.zoom, ViewCamera::leastZoom, ViewCamera::mostZoom)};
    if (camera != camera_) {
        camera_ = camera;
        update();
        emit cameraChanged();
    }
}

void LevelView::zoomAt(QPointF anchor, double zoom) {
    if (!logicalView_) {
        zoom = std::clamp(zoom, ViewCamera::leastZoom, ViewCamera::mostZoom);
        setCamera({toWorld(anchor) - toVec(anchor - QRectF(rect()).center()) / zoom, zoom});
    }
}

void LevelView::panBy(QPointF distance) {
    setCamera({camera_.centre - toVec(distance) / camera_.zoom, camera_.zoom});
}

void LevelView::fit(const Box& area, double margin) {
    const QSizeF room = (QSizeF(size()) - QSizeF(2 * margin, 2 * margin)).expandedTo(QSizeF(size()) / 2);
    setCamera({area.centre(), zoomToFit(area.size(), room)});
}

void LevelView::setLogicalView(std::optional<Vec2> size) {
    logicalView_ = size;
    setCamera(camera_);
    update();
}

Vec2 LevelView::toWorld(QPointF point) const {
    return camera_.centre + toVec(point - QRectF(rect()).center()) / camera_.zoom;
}

QPointF LevelView::toScreen(Vec2 place) const {
    return QRectF(rect()).center() + toPoint((place - camera_.centre) * camera_.zoom);
}

QRectF LevelView::toScreen(const Box& box) const {
    return {toScreen(box.corner()), QSizeF(box.width, box.height) * camera_.zoom};
}

QRectF LevelView::viewport() const {
    return logicalView_ ? toScreen(Box::around(camera_.centre, *logicalView_ / 2)) & rect() : QRectF(rect());
}

Box LevelView::visibleArea() const {
    return Box::between(toWorld(viewport().topLeft()), toWorld(viewport().bottomRight()));
}

Vec2 LevelView::parallaxShiftOf(const Layer& layer) const {
    return render::parallaxShift(layer, camera_.centre);
}

void LevelView::addOverlay(Overlay* overlay, int depth) {
    if (auto* view = qobject_cast<LevelView*>(overlay->shownIn_)) {
        view->removeOverlay(overlay);
    }
    overlay->shownIn_ = this;
    overlays_.insert(std::ranges::upper_bound(overlays_, depth, {}, &PlacedOverlay::depth), {overlay, depth});
    update();
}

void LevelView::removeOverlay(Overlay* overlay) {
    if (std::erase_if(overlays_, [overlay](const PlacedOverlay& placed) { return placed.overlay == overlay; }) > 0) {
        overlay->shownIn_ = nullptr;
        update();
    }
}

QImage LevelView::picture() {
    mustBeSharp_ = true;
    QImage image = grabFramebuffer();
    mustBeSharp_ = false;
    return image;
}

bool LevelView::isDragging() const {
    return QGuiApplication::mouseButtons() != Qt::NoButton;
}

void LevelView::resizeEvent(QResizeEvent* event) {
    setCamera(camera_);
    QOpenGLWidget::resizeEvent(event);
    emit cameraChanged();
}

void LevelView::initializeGL() {
    // Moving to another window brings another context.
    connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &LevelView::releaseGraphics);
    renderer_->makeGraphics();
}

void LevelView::paintGL() {
    const double ratio = devicePixelRatioF();
    const double scale = camera_.zoom * ratio;
    // Rounded by way of the hero, or it would tremble by a pixel against the camera that follows it.
    const Vec2 anchor = hero_ ? hero_->player.position : Vec2{};
    const Vec2 onScreen = toVec(toScreen(anchor)) * ratio;
    const Vec2 origin{render::nearestPixel(anchor.x * scale) - render::nearestPixel(onScreen.x),
                      render::nearestPixel(anchor.y * scale) - render::nearestPixel(onScreen.y)};

    const bool sharp = renderer_->beginFrame({
        .size = size() * ratio,
        .viewport = render::onPixels(render::Projection{ratio, {}}(toBox(viewport()))),
        .pixelRatio = ratio,
        .projection = {scale, origin},
        .centre = camera_.centre,
        .clock = clock_,
        .progress = progress_,
        .hero = hero_,
        .editing = mode_ == Mode::Edit,
        .grid = gridVisible_,
        .outside = logicalView_ ? std::nullopt : std::optional(outsideColourOf(palette())),
        .sharp = mustBeSharp_,
    });
    for (const PlacedOverlay& placed : overlays_) {
        OverlayPainter painter(*renderer_, *this);
        placed.overlay->draw(painter);
    }
    renderer_->endFrame();
    if (!sharp) {
        QMetaObject::invokeMethod(this, qOverload<>(&QWidget::update), Qt::QueuedConnection);
    }
}

} // namespace leapwright
