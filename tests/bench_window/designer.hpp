#pragma once

#include "editor/canvas/canvas.hpp"
#include "editor/window/editor.hpp"
#include "tests/bench_window/frame_times.hpp"

namespace leapwright::bench {

struct Wait {
    /// Milliseconds until the result is on the screen.
    double shown = 0;
    /// The longest that the window was deaf in the next moments, as panels caught up.
    double later = 0;
};

struct Idling {
    /// Until background work had ended.
    double secondsToRest = 0;
    int repaints = 0;
    double cpuMilliseconds = 0;
};

/// Works a real editor window with mouse and keys, and times it. An act that has no effect throws.
class Designer : public QObject {
public:
    Designer(const std::filesystem::path& file, const Options& options);

    Canvas& canvas() const { return *editor_.canvas(); }
    /// Looks at a place, with no timing.
    void look(Vec2 place, double zoom);

    FrameTimes pan();
    /// From the present zoom in to `closest` and back.
    FrameTimes zoom(double closest);
    /// Drags the object in the middle of the view.
    FrameTimes drag();
    FrameTimes paint();
    /// Moves the jump slider to and fro.
    FrameTimes slide();
    /// From now on a step of a drag gives, in place of a time, the frames drawn before the checker answered for it.
    void countLag() { countsLag_ = true; }
    FrameTimes play(PlaySession::Framing framing);

    Wait selectAll();
    /// The slowest of a few steps of dragging the selection.
    Wait dragStep();
    Wait erase();
    Wait undo();
    /// From F5 to the first tick.
    double startPlay();
    /// Watches the window for one second.
    Idling idle();

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    double now() const { return options_.now(); }
    Document& document() const { return *editor_.document(); }
    QWindow* window() const;
    /// A point on a circle about the middle of the canvas, in the window.
    QPoint around(double degrees, double radius) const;
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    double timeToFrame(const std::function<void()>& act);
    int framesToVerdicts(const std::function<void()>& act);
    double longestStall();
    Wait waitFor(Qt::Key key, Qt::KeyboardModifiers modifiers, std::size_t objectsAfter, std::size_t selectedAfter);
    FrameTimes timeFrames(const std::function<void(int)>& act);
    FrameTimes timeStroke();

    Options options_;
    Editor editor_;
    std::size_t objects_ = 0;
    int frames_ = 0;
    int repaints_ = 0;
    bool countsLag_ = false;
};

} // namespace leapwright::bench
