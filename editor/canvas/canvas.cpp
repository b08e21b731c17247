#include "editor/canvas/canvas.hpp"

#include "editor/canvas/navigator.hpp"
#include "editor/tools/tool_box.hpp"

#include <QResizeEvent>

#include <algorithm>

namespace leapwright {
namespace {

constexpr double viewMargin = 32;
/// A level opens within these, even if it is then not seen whole.
constexpr double leastOpeningZoom = 0.75;
constexpr double mostOpeningZoom = 2;

double zoomToFit(const Box& box, QSize size) {
    return std::min(std::max(size.width() - 2 * viewMargin, 1.0) / std::max(box.width, 1.0),
                    std::max(size.height() - 2 * viewMargin, 1.0) / std::max(box.height, 1.0));
}

Vec2 placeOfStart(const Level& level) {
    std::optional<Vec2> start;
    level.objects.forEach([&](const Object& object) {
        if (!start && object.kind == "start") {
            start = object.box.corner();
        }
    });
    return start.value_or(level.bounds.corner());
}

} // namespace

Canvas::Canvas(Document& document, QWidget* parent)
    : LevelView(parent), document_(document), tools_(std::make_unique<ToolBox>(document)),
      session_(std::make_unique<PlaySession>(this)), navigator_(std::make_unique<Navigator>(*this)) {
    setAccessibleName(tr("Canvas"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::PreventContextMenu);
    addOverlay(tools_.get(), toolDepth);
    showLevel();
    showClock();
    showOpeningView();

    connect(&document, &Document::levelChanged, this, &Canvas::showLevel);
    connect(&document, &Document::clockChanged, this, &Canvas::showClock);
    connect(tools_.get(), &ToolBox::changed, this, &Canvas::afterTools);
    connect(&tools_->context(), &ToolContext::noticed, this, &Canvas::noticed);
    connect(&tools_->context(), &ToolContext::choicesChanged, this,
            [this] { setGridVisible(tools_->context().choices().grid); });
    connect(this, &LevelView::cameraChanged, this, &Canvas::repoint);

    connect(navigator_.get(), &Navigator::cursorChanged, this, &Canvas::afterTools);
    connect(navigator_.get(), &Navigator::panning, this, [this] { session_->setFraming(PlaySession::Framing::Still); });
    connect(navigator_.get(), &Navigator::zooming, this,
            [this] { session_->setFraming(PlaySession::Framing::Follow); });

    connect(session_.get(), &PlaySession::started, this, [this] {
        const bool asGame = tools_->context().choices().gameFraming;
        session_->setFraming(asGame ? PlaySession::Framing::Game : PlaySession::Framing::Follow);
        setFocus();
    });
    connect(session_.get(), &PlaySession::ticked, this, &Canvas::tellViewpoint);
    connect(session_.get(), &PlaySession::stateChanged, this, [this] {
        arrowEdits_ = false;
        showClock();
        emit playChanged();
    });
}

Canvas::~Canvas() {
    // These would call back into a canvas that is half gone.
    disconnect(this, nullptr, this, nullptr);
    session_->disconnect(this);
    tools_->disconnect(this);
}

void Canvas::play() {
    session_->start(document_.world());
}

void Canvas::playFromPointer() {
    session_->start(document_.world(), pointerPlace().value_or(camera().centre), std::llround(document_.clock()));
}

void Canvas::playFrom(RunState run, Replay soFar, std::optional<RunState> origin) {
    session_->resume(document_.world(), std::move(run), std::move(soFar), std::move(origin));
}

void Canvas::watch(Replay replay, std::optional<RunState> origin) {
    session_->watch(document_.world(), std::move(replay), std::move(origin));
}

void Canvas::setPaused(bool paused) {
    session_->setPaused(paused);
}

void Canvas::restart() {
    if (isPlaying()) {
        session_->restart();
    } else {
        play();
    }
}

void Canvas::stop() {
    session_->stop();
}

std::optional<Vec2> Canvas::pointerPlace() const {
    return point_ ? std::optional(toWorld(*point_)) : std::nullopt;
}

std::span<const ObjectId> Canvas::draggedObjects() const {
    return tools_->draggedObjects();
}

bool Canvas::isDragging() const {
    return tools_->isDragging();
}

void Canvas::zoomTo(double zoom) {
    session_->setFraming(PlaySession::Framing::Follow);
    zoomAt(point_.value_or(QRectF(rect()).center()), zoom);
}

void Canvas::frame(const Box& box) {
    session_->setFraming(PlaySession::Framing::Still);
    setCamera({box.centre(), std::min(zoomToFit(box, size()), 2 * mostOpeningZoom)});
}

void Canvas::centreOn(Vec2 place) {
    session_->setFraming(PlaySession::Framing::Still);
    setCamera({place, zoom()});
}

void Canvas::reveal(const Box& box) {
    session_->setFraming(PlaySession::Framing::Still);
    setCamera({box.centre(), std::min(zoom(), zoomToFit(box, size()))});
}

void Canvas::showOpeningView() {
    const Box& bounds = document_.level().bounds;
    const double fitting = zoomToFit(bounds, size());
    // A map with large art is seen from further away, as its game sees it.
    const double usual = std::clamp(1.25 * height() / document_.level().tuning.viewHeight, 0.1, 1.0);
    const bool fits = fitting >= leastOpeningZoom * usual;
    ViewCamera view{bounds.centre(), fits ? std::min(fitting, mostOpeningZoom) : usual};
    if (!fits) {
        const Vec2 start = placeOfStart(document_.level());
        const Vec2 leeway = bounds.grown(viewMargin).size() / 2 - toVec(QPointF(width(), height())) / (2 * usual);
        const auto towards = [](double distance, double most) {
            return most > 0 ? std::clamp(distance, -most, most) : 0;
        };
        view.centre += {towards(start.x - view.centre.x, leeway.x), towards(start.y - view.centre.y, leeway.y)};
    }
    setCamera(view);
    openingView_ = camera();
}

void Canvas::resizeEvent(QResizeEvent* event) {
    const bool untouched = !isPlaying() && openingView_ == camera() && document_.revision() == 0;
    LevelView::resizeEvent(event);
    if (untouched) {
        showOpeningView();
    }
}

void Canvas::showLevel() {
    if (isPlaying()) {
        session_->setWorld(document_.world());
    } else {
        setLevel(document_.level());
    }
}

void Canvas::showClock() {
    if (!isPlaying()) {
        setMoment(document_.clock());
    }
    tellViewpoint();
}

void Canvas::tellViewpoint() {
    tools_->context().setViewpoint({isPlaying() ? static_cast<double>(session_->run().clock) : document_.clock(),
                                    [this](const Layer& layer) { return parallaxShiftOf(layer); }});
}

} // namespace leapwright
