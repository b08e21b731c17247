// Times whole frames of a real 1280 × 720 window, beside those of Trail. It needs a display:
//   xvfb-run -a -s "-screen 0 1920x1200x24" view_bench [--seed N] [--frames N] [--times 10] [--only TEXT] [--cpu]

#include "editor/view/graphics_check.hpp"
#include "editor/view/play_session.hpp"
#include "tests/bench_view/big_levels.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/paths.hpp"

#include <QApplication>
#include <QCommandLineParser>
#include <QWindow>

#include <fmt/format.h>

#include <chrono>
#include <ctime>
#include <numbers>

namespace leapwright::bench {
namespace {

constexpr double frameSeconds = 1.0 / 60;

class Bench {
public:
    Bench(int frames, QString only, bool cpuTime) : frames_(frames), only_(std::move(only)), cpuTime_(cpuTime) {
        view_.resize(1280, 720);
        view_.show();
        while (!view_.windowHandle()->isExposed()) {
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        session_.setRealTime(false);
        session_.setSettings({.muted = true});
        fmt::print("{:<44}{:>10}{:>10}{:>10}{:>14}\n", "milliseconds a frame", "median", "95 %", "worst",
                   "95 % / Trail");
    }

    void playTrail() {
        const World trail(test::trailLevel());
        view_.setLevel({.bounds = {0, 0, 9000, 9000}, .art = {.backgroundColour = "#000000"}});
        measure("an empty frame", [](int /*frame*/) {});
        play("warming up", trail, PlaySession::Framing::Game);
        trail_ = play("Trail: play", trail, PlaySession::Framing::Game);
    }

    void playOnly(const std::string& name, const Level& level) {
        if (isWanted(name + ": play")) {
            play(name + ": play", World(level), PlaySession::Framing::Game);
        }
    }

    void tour(const std::string& name, Level level) {
        const Vec2 middle = level.bounds.centre();
        view_.setLevel(level);
        view_.setCamera({middle, 1});
        fmt::print("{:<44}{:>10.1f}\n", name + ": first frame", timeOfFrame([] {}));
        view_.fit(level.bounds);
        const double whole = view_.zoom();
        measure(name + ": zoom, all to 4 and back", [&](int frame) {
            const double share = (1 - std::cos(2 * std::numbers::pi * frame / frames_)) / 2;
            view_.setCamera({middle, whole * std::pow(4 / whole, share)});
        });
        const World world(level);
        for (const double zoom : {2.0, 1.0, 0.5, 0.25, 0.1, whole}) {
            const std::string title = fmt::format("{} at {:.3g}: ", name, zoom);
            view_.setLevel(level);
            view_.setCamera({middle, zoom});
            measure(title + "pan", [&](int frame) { view_.panBy(toPoint(directionOf(frame * 2) * 14)); });
            view_.setCamera({middle, zoom});
            measure(title + "edit", [&, edited = level](int frame) mutable {
                edit(edited, middle + directionOf(frame * 3) * (200 / zoom));
                view_.setLevel(edited);
            });
            play(title + "play", world, PlaySession::Framing::Follow);
        }
    }

private:
    bool isWanted(const std::string& name) const { return trail_ == 0 || QString::fromStdString(name).contains(only_); }

    /// Paints a tile, or drags an object.
    static void edit(Level& level, Vec2 place) {
        if (Layer& layer = level.layers.front(); layer.type == LayerType::Tiles) {
            const Cell cell{static_cast<int>(place.x / layer.cellSize.x), static_cast<int>(place.y / layer.cellSize.y)};
            layer.tiles.set(std::array{PlacedTile{cell, Tile{layer.tiles.at(cell).empty() ? 2U : 0U}}});
        } else {
            level.objects.put({1, "platform", {place.x, place.y, 128, 32}});
        }
    }

    /// In milliseconds.
    double now() const {
        const std::chrono::duration<double, std::milli> wall = std::chrono::steady_clock::now().time_since_epoch();
        return cpuTime_ ? 1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC : wall.count();
    }

    template <class Change>
    double timeOfFrame(Change&& change) {
        const double start = now();
        change();
        // As the event loop would after an update, but with no pause for the screen's refresh.
        QEvent request(QEvent::UpdateRequest);
        view_.update();
        QApplication::sendEvent(&view_, &request);
        const double milliseconds = now() - start;
        QApplication::processEvents();
        return milliseconds;
    }

    /// Returns the median.
    template <class Step>
    double measure(const std::string& name, Step step) {
        if (!isWanted(name)) {
            return 0;
        }
        view_.picture();
        std::vector<double> times;
        for (int frame = 0; frame < frames_; ++frame) {
            times.push_back(timeOfFrame([&] { step(frame); }));
        }
        std::ranges::sort(times);
        const double median = times[times.size() / 2];
        const double high = times[times.size() * 95 / 100];
        fmt::print("{:<44}{:>10.1f}{:>10.1f}{:>10.1f}{:>14.2f}\n", name, median, high, times.back(),
                   high / (trail_ > 0 ? trail_ : median));
        std::fflush(stdout);
        return median;
    }

    double play(const std::string& name, const World& world, PlaySession::Framing framing) {
        Replay hopping;
        while (hopping.ticks() <= frames_) {
            hopping.add(Key::Right, 40);
            hopping.add(Key::Right | Key::Jump, 10);
        }
        session_.setFraming(framing);
        session_.watch(world, hopping);
        const double median = measure(name, [this](int /*frame*/) { session_.advance(frameSeconds); });
        session_.stop();
        return median;
    }

    LevelView view_;
    PlaySession session_{&view_};
    int frames_;
    QString only_;
    bool cpuTime_;
    double trail_ = 0;
};

} // namespace
} // namespace leapwright::bench

int main(int argc, char** argv) {
    using namespace leapwright;
    const QApplication application(argc, argv);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addOptions({{"seed", "Of the levels.", "number", "1"},
                       {"frames", "For each row.", "count", "240"},
                       {"times", "Multiplies the size of the levels.", "factor", "1"},
                       {"cpu", "Counts processor time, of all threads, for a busy machine."},
                       {"only", "Leaves out the rows whose names lack this.", "text"}});
    parser.process(application);
    if (const auto fault = openGlFault()) {
        fmt::print(stderr, "{}\n", fault->toStdString());
        return 2;
    }
    const unsigned seed = parser.value("seed").toUInt();
    const int times = std::max(parser.value("times").toInt(), 1);
    const auto side = static_cast<int>(1024 * std::sqrt(times));
    const test::ScratchFolder folder;

    bench::Bench bench(std::max(parser.value("frames").toInt(), 1), parser.value("only"), parser.isSet("cpu"));
    bench.playTrail();
    bench.playOnly("movers off screen", bench::manyMovers(seed, 10'000 * times));
    bench.tour("objects", bench::manyObjects(seed, 100'000 * times));
    bench.tour("terrain", bench::manyTiles(seed, side));
    bench.tour("tileset", bench::manyTiles(seed, side, folder / "sheet.png"));
}
