#include "tests/bench_window/game_frames.hpp"

#include "core/formats/native/replay_file.hpp"
#include "game/game_window.hpp"

#include <QEventLoop>
#include <QTest>

namespace leapwright::bench {

FrameTimes timeGame(const std::filesystem::path& levelFile, const Options& options) {
    GameSettings{.play = {.muted = true}}.save();
    Campaigns campaigns;
    campaigns.push_back(Campaign::open(levelFile, GameWindow::progressFolder()).value());
    GameWindow window(std::move(campaigns));
    PlaySession& session = window.play().session();
    session.setRealTime(false);
    session.watch(session.world(), loadReplay(replayFileOf(levelFile)).value());
    window.resize(options.width, options.height);
    window.show();
    if (!QTest::qWaitForWindowExposed(&window)) {
        throw std::runtime_error("the game's window did not appear");
    }
    QEventLoop untilShown;
    QObject::connect(&window.view(), &QOpenGLWidget::frameSwapped, &untilShown, &QEventLoop::quit);
    std::vector<double> times;
    for (int frame = 0; frame < 2 * options.frames; ++frame) {
        const double start = options.now();
        session.advance(1.0 / 60);
        window.view().update();
        untilShown.exec();
        times.push_back(options.now() - start);
    }
    return FrameTimes::of(std::move(times));
}

} // namespace leapwright::bench
