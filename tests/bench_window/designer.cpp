#include "tests/bench_window/designer.hpp"

#include "editor/checker/checker.hpp"

#include <QApplication>
#include <QSlider>
#include <QTest>
#include <QThread>
#include <QWheelEvent>

#include <numbers>
#include <stdexcept>

namespace leapwright::bench {
namespace {

constexpr int framePatience = 120'000;
constexpr double strokeRadius = 120;

void require(bool holds, const char* otherwise) {
    if (!holds) {
        throw std::runtime_error(otherwise);
    }
}

/// Sleeps between events, as the program's own loop does.
void runLoop(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

double cpuTimeOfLoop(int milliseconds) {
    const double before = millisecondsOn(CLOCK_PROCESS_CPUTIME_ID);
    runLoop(milliseconds);
    return millisecondsOn(CLOCK_PROCESS_CPUTIME_ID) - before;
}

template <class Condition>
void spinUntil(Condition&& condition, const char* otherwise) {
    const QDeadlineTimer deadline(framePatience);
    while (!condition()) {
        require(!deadline.hasExpired(), otherwise);
        QApplication::processEvents();
    }
}

} // namespace

Designer::Designer(const std::filesystem::path& file, const Options& options) : options_(options) {
    // Or it would offer to recover the edits of the last one.
    std::filesystem::remove_all(Editor::stateFolder());
    editor_.start({file});
    require(document().file() == file, "the level did not open");
    objects_ = document().level().objects.size();
    editor_.window()->setGeometry(0, 0, options.width, options.height);
    editor_.window()->activateWindow();
    require(QTest::qWaitForWindowActive(editor_.window(), framePatience), "the window did not become active");
    canvas().session().setSettings({.muted = true});
    connect(&canvas(), &QOpenGLWidget::frameSwapped, this, [this] { ++frames_; });
}

bool Designer::eventFilter(QObject* /*watched*/, QEvent* event) {
    repaints_ += int{event->type() == QEvent::Paint};
    return false;
}

QWindow* Designer::window() const {
    return editor_.window()->windowHandle();
}

QPoint Designer::around(double degrees, double radius) const {
    return canvas().mapTo(editor_.window(), canvas().rect().center()) +
           toPoint(directionOf(degrees) * radius).toPoint();
}

void Designer::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(window(), key, modifiers);
}

void Designer::look(Vec2 place, double zoom) {
    canvas().setCamera({place, zoom});
    canvas().picture();
    QApplication::processEvents();
}

double Designer::timeToFrame(const std::function<void()>& act) {
    const double start = now();
    const int before = frames_;
    act();
    QApplication::processEvents();
    if (frames_ == before) {
        canvas().update();
    }
    spinUntil([&] { return frames_ > before; }, "no frame was drawn");
    return now() - start;
}

int Designer::framesToVerdicts(const std::function<void()>& act) {
    const Checker& checker = *editor_.findChild<Checker*>();
    const auto answered = [&] { return checker.isCurrent() && checker.findings().stage != Findings::Stage::Checking; };
    int behind = 0;
    const QObject listener;
    connect(&canvas(), &QOpenGLWidget::frameSwapped, &listener, [&] { behind += int{!answered()}; });
    act();
    spinUntil(answered, "the checker did not answer");
    runLoop(10);
    return behind;
}

FrameTimes Designer::timeFrames(const std::function<void(int)>& act) {
    std::vector<double> times(options_.frames);
    for (int frame = 0; frame < options_.frames; ++frame) {
        const auto step = [&] { act(frame); };
        times[frame] = countsLag_ ? framesToVerdicts(step) : timeToFrame(step);
    }
    return FrameTimes::of(std::move(times));
}

FrameTimes Designer::timeStroke() {
    constexpr Qt::MouseButton button = Qt::LeftButton;
    const int steps = document().history().index();
    // The pointer moves 14 pixels a frame, on a circle through the middle.
    const auto pointAt = [this](int frame) { return around(frame * 6.7, strokeRadius) - QPoint(strokeRadius, 0); };
    QTest::mouseMove(window(), pointAt(0));
    QTest::mousePress(window(), button, {}, pointAt(0));
    const FrameTimes times = timeFrames([&](int frame) {
        const QPoint point = canvas().mapFrom(editor_.window(), pointAt(frame + 1));
        QMouseEvent move(QEvent::MouseMove, point, canvas().mapToGlobal(point), Qt::NoButton, button, {});
        QApplication::sendEvent(&canvas(), &move);
    });
    QTest::mouseRelease(window(), button, {}, pointAt(options_.frames));
    require(document().history().index() > steps, "the stroke changed nothing");
    document().undo();
    document().select({});
    return times;
}

FrameTimes Designer::pan() {
    const ViewCamera before = canvas().camera();
    const FrameTimes times = timeFrames([this](int frame) {
        const QPoint middle = canvas().rect().center();
        QWheelEvent swipe(middle, canvas().mapToGlobal(middle), toPoint(directionOf(frame * 2) * 14).toPoint(), {}, {},
                          {}, Qt::ScrollUpdate, false);
        QApplication::sendEvent(&canvas(), &swipe);
    });
    require(canvas().camera() != before, "the view did not pan");
    return times;
}

FrameTimes Designer::zoom(double closest) {
    const double farthest = canvas().zoom();
    double reached = farthest;
    const FrameTimes times = timeFrames([&](int frame) {
        const double share = (1 - std::cos(2 * std::numbers::pi * (frame + 1) / options_.frames)) / 2;
        const double factor = farthest * std::pow(closest / farthest, share) / canvas().zoom();
        const QPoint middle = canvas().rect().center();
        QNativeGestureEvent pinch(Qt::ZoomNativeGesture, QPointingDevice::primaryPointingDevice(), 2, middle, middle,
                                  middle, factor - 1, {});
        QApplication::sendEvent(&canvas(), &pinch);
        reached = std::max(reached, canvas().zoom());
    });
    require(reached > closest / 2, "the view did not zoom");
    return times;
}

FrameTimes Designer::drag() {
    press(Qt::Key_S);
    return timeStroke();
}

FrameTimes Designer::paint() {
    document().setCurrentLayer(document().level().layers.front().id);
    press(Qt::Key_B);
    return timeStroke();
}

FrameTimes Designer::slide() {
    auto& slider = *editor_.window()->findChild<QSlider*>("jumpSlider");
    const int home = slider.value();
    const int steps = document().history().index();
    slider.setSliderDown(true);
    const FrameTimes times = timeFrames(
        [&](int frame) { slider.setSliderPosition(qRound(home * (1 + 0.25 * std::sin((frame + 1) * 0.1)))); });
    slider.setSliderDown(false);
    require(document().history().index() > steps, "the slider changed nothing");
    document().undo();
    return times;
}

FrameTimes Designer::play(PlaySession::Framing framing) {
    Replay hopping;
    while (hopping.ticks() <= options_.frames) {
        hopping.add(Key::Right, 40);
        hopping.add(Key::Right | Key::Jump, 10);
    }
    PlaySession& session = canvas().session();
    session.setRealTime(false);
    canvas().watch(hopping);
    session.setFraming(framing);
    canvas().picture();
    const FrameTimes times = timeFrames([&](int /*frame*/) { session.advance(1.0 / 60); });
    require(session.run().ticks > options_.frames / 2, "the run did not go on");
    canvas().stop();
    session.setRealTime(true);
    return times;
}

double Designer::longestStall() {
    double longest = 0;
    for (const QDeadlineTimer deadline(400); !deadline.hasExpired(); QThread::msleep(2)) {
        const double start = now();
        QApplication::processEvents();
        longest = std::max(longest, now() - start);
    }
    return longest;
}

Wait Designer::waitFor(Qt::Key key, Qt::KeyboardModifiers modifiers, std::size_t objectsAfter,
                       std::size_t selectedAfter) {
    // A modifier's own press and release bring frames too, so the first that shows the result is looked for.
    std::optional<double> shown;
    const QObject listener;
    connect(&canvas(), &QOpenGLWidget::frameSwapped, &listener, [&] {
        if (document().level().objects.size() == objectsAfter && document().selection().size() == selectedAfter) {
            shown = shown.value_or(now());
        }
    });
    const double start = now();
    press(key, modifiers);
    spinUntil([&] { return shown.has_value(); }, "a key did not do its work");
    const double afterShown = now() - *shown;
    return {*shown - start, std::max(afterShown, longestStall())};
}

Wait Designer::selectAll() {
    return waitFor(Qt::Key_A, Qt::ControlModifier, objects_, objects_);
}

Wait Designer::dragStep() {
    const int steps = document().history().index();
    QTest::mouseMove(window(), around(0, 0));
    QTest::mousePress(window(), Qt::LeftButton, {}, around(0, 0));
    Wait wait;
    for (int step = 1; step <= 4; ++step) {
        wait.shown = std::max(wait.shown, timeToFrame([&] { QTest::mouseMove(window(), around(0, 32.0 * step)); }));
    }
    wait.later = timeToFrame([&] { QTest::mouseRelease(window(), Qt::LeftButton, {}, around(0, 128)); });
    wait.later = std::max(wait.later, longestStall());
    require(document().history().index() > steps && document().selection().size() == objects_, "nothing was dragged");
    return wait;
}

Wait Designer::erase() {
    return waitFor(Qt::Key_Delete, {}, 0, 0);
}

Wait Designer::undo() {
    return waitFor(Qt::Key_Z, Qt::ControlModifier, objects_, objects_);
}

double Designer::startPlay() {
    std::optional<double> ticked;
    const QObject listener;
    connect(&canvas().session(), &PlaySession::ticked, &listener, [&] { ticked = ticked.value_or(now()); });
    const double start = now();
    press(Qt::Key_F5);
    spinUntil([&] { return ticked.has_value(); }, "F5 did not start play");
    canvas().stop();
    return *ticked - start;
}

Idling Designer::idle() {
    Idling idling;
    const double start = millisecondsOn(CLOCK_MONOTONIC);
    while (cpuTimeOfLoop(300) > 3 && idling.secondsToRest < 20) {
        idling.secondsToRest = (millisecondsOn(CLOCK_MONOTONIC) - start) / 1e3;
    }
    repaints_ = 0;
    qApp->installEventFilter(this);
    idling.cpuMilliseconds = cpuTimeOfLoop(1000);
    qApp->removeEventFilter(this);
    idling.repaints = repaints_;
    return idling;
}

} // namespace leapwright::bench
