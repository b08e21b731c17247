// Times the real editor window on large levels, beside Trail and beside Tiled. It needs a display and `tiled`:
//   xvfb-run -a -s "-screen 0 1920x1200x24" window_bench [--seed N] [--size FACTOR] [--only PART]

#include "core/formats/formats.hpp"
#include "editor/document/qt_text.hpp"
#include "editor/view/graphics_check.hpp"
#include "tests/bench_window/big_levels.hpp"
#include "tests/bench_window/designer.hpp"
#include "tests/bench_window/game_frames.hpp"
#include "tests/bench_window/launch.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/paths.hpp"

#include <QApplication>
#include <QCommandLineParser>
#include <QSettings>

#include <fmt/format.h>

namespace leapwright::bench {
namespace {

constexpr double framesAllowed = 1.5;
constexpr double sixtieth = 1000.0 / 60;

void printRow(const std::string& name, const std::string& figures, bool met) {
    fmt::print("  {:<36}{:<64}{}\n", name, figures, met ? "met" : "MISSED");
    std::fflush(stdout);
}

std::string figuresOf(const FrameTimes& times) {
    return fmt::format("median {:5.1f}  95 % {:5.1f}  worst {:5.1f} ms", times.median, times.high, times.worst);
}

void printAtSixty(const std::string& name, const FrameTimes& times) {
    printRow(name, figuresOf(times) + " (target 16.7)", times.high <= sixtieth);
}

void printLag(const std::string& name, const FrameTimes& frames) {
    printRow(
        name,
        fmt::format("frames behind: median {}, 95 % {}, worst {} (target 1)", frames.median, frames.high, frames.worst),
        frames.high <= 1);
}

class Bench {
public:
    Bench(const test::ScratchFolder& folder, const Options& options) : folder_(folder), options_(options) {}

    void write(Level level, const std::string& name) const {
        level.name = name;
        for (const char* suffix : {".level.json", ".tmx"}) {
            if (const auto written = exportLevel(level, folder_ / (name + suffix)); !written) {
                throw std::runtime_error(written.error().message());
            }
        }
    }

    void launches() const {
        fmt::print("Launch to a usable window, and memory above that with Trail\n");
        const auto [ourBase, tiledBase] = launchBoth("trail");
        fmt::print("  {:<36}{:.0f} ms and {:.0f} MB; Tiled {:.0f} ms and {:.0f} MB\n", "trail", ourBase.milliseconds,
                   ourBase.megabytes, tiledBase.milliseconds, tiledBase.megabytes);
        for (const auto& [name, faster, smaller] : {std::tuple{"objects", 5, 4}, {"tileset", 1, 1}}) {
            const auto [ours, tiled] = launchBoth(name);
            const double speed = tiled.milliseconds / ours.milliseconds;
            printRow(fmt::format("{}: launch", name),
                     fmt::format("{:.0f} ms; Tiled {:.0f} ms; {:.2f} times as fast (target {})", ours.milliseconds,
                                 tiled.milliseconds, speed, faster),
                     speed >= faster);
            const double own = ours.megabytes - ourBase.megabytes;
            const double theirs = tiled.megabytes - tiledBase.megabytes;
            printRow(fmt::format("{}: memory", name),
                     fmt::format("{:.1f} MB; Tiled {:.1f} MB; {:.2f} of it (target {})", own, theirs, own / theirs,
                                 1.0 / smaller),
                     own * smaller <= theirs);
        }
    }

    void trail() {
        Designer designer(fileOf("trail"), options_);
        const Idling idling = designer.idle();
        fmt::print("Trail, in a window of {} × {} with a canvas of {} × {}\n", options_.width, options_.height,
                   designer.canvas().width(), designer.canvas().height());
        printIdling(idling);
        designer.play(PlaySession::Framing::Game);
        const FrameTimes playing = designer.play(PlaySession::Framing::Game);
        printAtSixty("play as the game shows it", playing);
        printStart(designer);
        designer.look({640, 180}, 1);
        const FrameTimes panning = designer.pan();
        printAtSixty("pan", panning);
        trailFrame_ = std::max(playing.median, panning.median);
        fmt::print("  A frame of Trail is {:.1f} ms, the greater of the two medians.\n", trailFrame_);
    }

    void marks() const {
        fmt::print("Drags on Trail\n");
        Designer designer(fileOf("trail"), options_);
        designer.idle();
        designer.look({544, 206}, 1);
        printAtSixty("a frame of a platform's", designer.drag());
        printAtSixty("a frame of a slider's", designer.slide());
        designer.countLag();
        printLag("the marks after a platform's step", designer.drag());
        printLag("the marks after a slider's step", designer.slide());
    }

    void game() const {
        fmt::print("The game, in a window of {} × {}\n", options_.width, options_.height);
        for (const std::string name : {"first-steps/01-trail", "first-steps/08-the-millpond", "low-orbit/03-doorways",
                                       "night-shift/04-the-vault"}) {
            printAtSixty(name, timeGame(test::sourceFolder() / "levels" / (name + ".level.json"), options_));
        }
    }

    void movers() const {
        fmt::print("Trail with moving things off screen\n");
        Designer designer(fileOf("movers"), options_);
        designer.idle();
        printFrames("play", designer.play(PlaySession::Framing::Game), 2);
    }

    void tour(const std::string& name) const {
        fmt::print("The level \"{}\"\n", name);
        Designer designer(fileOf(name), options_);
        printIdling(designer.idle());
        printStart(designer);
        const Level level = designer.canvas().level();
        const bool tiles = level.layers.front().type == LayerType::Tiles;
        const Vec2 floor = level.bounds.centre() + Vec2{100, 16};
        designer.canvas().fit(level.bounds);
        const double whole = designer.canvas().zoom();
        designer.look(floor, whole);
        printFrames("zoom from all of it to 4 and back", designer.zoom(4), framesAllowed);
        for (const double zoom : {2.0, 0.5, 0.2, whole}) {
            const auto row = [&](const char* act, const auto& measure) {
                designer.look(floor, zoom);
                printFrames(fmt::format("{} at zoom {:.2g}", act, zoom), measure(), framesAllowed);
            };
            row("pan", [&] { return designer.pan(); });
            row(tiles ? "paint" : "drag one", [&] { return tiles ? designer.paint() : designer.drag(); });
            row("play", [&] { return designer.play(PlaySession::Framing::Follow); });
        }
    }

    void bulkEdits() const {
        fmt::print("All objects at once\n");
        Designer designer(fileOf("objects"), options_);
        designer.look(designer.canvas().level().bounds.centre() + Vec2{100, 16}, 1);
        designer.idle();
        for (const auto& [name, act] : {std::pair{"select all", &Designer::selectAll},
                                        {"one drag step", &Designer::dragStep},
                                        {"delete", &Designer::erase},
                                        {"undo", &Designer::undo}}) {
            const Wait wait = (designer.*act)();
            printRow(name,
                     fmt::format("{:.0f} ms; longest stall after it {:.0f} ms (target 100)", wait.shown, wait.later),
                     std::max(wait.shown, wait.later) <= 100);
        }
    }

private:
    std::filesystem::path fileOf(const std::string& name) const { return folder_ / (name + ".level.json"); }

    std::pair<Launch, Launch> launchBoth(const std::string& name) const {
        return {measureLaunch(toQt(test::programFolder() / "leapwright"), toQt(fileOf(name)), 7),
                measureLaunch("tiled", toQt(folder_ / (name + ".tmx")), 7)};
    }

    void printFrames(const std::string& name, const FrameTimes& times, double allowed) const {
        printRow(name, figuresOf(times) + fmt::format("  {:.2f} of Trail ({})", times.high / trailFrame_, allowed),
                 times.high <= allowed * trailFrame_);
    }

    static void printStart(Designer& designer) {
        const double milliseconds = designer.startPlay();
        printRow("F5 to the first tick", fmt::format("{:.1f} ms (target 16.7)", milliseconds),
                 milliseconds <= sixtieth);
    }

    static void printIdling(const Idling& idling) {
        printRow("one idle second",
                 fmt::format("{} repaints, {:.1f} ms of CPU; at rest after {:.1f} s", idling.repaints,
                             idling.cpuMilliseconds, idling.secondsToRest),
                 idling.repaints == 0 && idling.cpuMilliseconds < 2);
    }

    const test::ScratchFolder& folder_;
    Options options_;
    double trailFrame_ = 0;
};

/// Keeps both editors from the user's settings, and Tiled from looking for its web site.
void settleIn(const test::ScratchFolder& folder) {
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"}) {
        qputenv(name, folder.path().c_str());
    }
    // The first-run guide would add to the frame of Trail, by which all others are judged.
    QSettings("Leapwright", "Leapwright").setValue("tools/guideSeen", true);
    QSettings tiled(toQt(folder / "mapeditor.org/tiled.conf"), QSettings::IniFormat);
    tiled.setValue("Install/CheckForUpdates", false);
    tiled.setValue("Install/DisplayNews", false);
    tiled.setValue("Startup/RestorePreviousSession", false);
}

void run(const QCommandLineParser& parser, const test::ScratchFolder& folder) {
    const unsigned seed = parser.value("seed").toUInt();
    const double size = std::max(parser.value("size").toDouble(), 0.01);
    const auto objects = static_cast<int>(100'000 * size);
    const auto side = static_cast<int>(1024 * std::sqrt(size));
    const auto wanted = [&](const char* part) { return !parser.isSet("only") || parser.values("only").contains(part); };
    fmt::print("Seed {}: {} objects; {} × {} tiles of the built-in terrain, and of a tileset; {} movers\n", seed,
               objects, side, side, objects / 10);

    Bench bench(folder, {.width = parser.value("width").toInt(),
                         .height = parser.value("height").toInt(),
                         .frames = std::max(parser.value("frames").toInt(), 10),
                         .cpuTime = parser.isSet("cpu")});
    bench.write(test::trailLevel(), "trail");
    bench.write(manyMovers(seed, objects / 10), "movers");
    bench.write(manyObjects(seed, objects), "objects");
    bench.write(manyTiles(seed, side), "terrain");
    bench.write(manyTiles(seed, side, folder / "sheet.png"), "tileset");
    if (wanted("launch")) {
        bench.launches();
    }
    bench.trail();
    if (wanted("marks")) {
        bench.marks();
    }
    if (wanted("game")) {
        bench.game();
    }
    if (wanted("movers")) {
        bench.movers();
    }
    if (wanted("bulk")) {
        bench.bulkEdits();
    }
    for (const char* name : {"objects", "terrain", "tileset"}) {
        if (wanted(name)) {
            bench.tour(name);
        }
    }
}

} // namespace
} // namespace leapwright::bench

int main(int argc, char** argv) {
    using namespace leapwright;
    const test::ScratchFolder folder;
    bench::settleIn(folder);
    QCoreApplication::setOrganizationName("Leapwright");
    QCoreApplication::setApplicationName("Leapwright");
    const QApplication application(argc, argv);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addOptions(
        {{"seed", "Of the levels.", "number", "1"},
         {"size", "Multiplies the number of objects and tiles.", "factor", "1"},
         {"frames", "For each row.", "count", "100"},
         {"width", "Of the window.", "pixels", "1280"},
         {"height", "Of the window.", "pixels", "720"},
         {"cpu", "Draws in one thread and counts its processor time, which is steadier."},
         {"only", "launch, marks, game, movers, bulk, objects, terrain or tileset; may be repeated.", "part"}});
    parser.process(application);
    if (parser.isSet("cpu")) {
        qputenv("LP_NUM_THREADS", "0");
    }
    try {
        if (const auto fault = openGlFault()) {
            throw std::runtime_error(fault->toStdString());
        }
        bench::run(parser, folder);
    } catch (const std::exception& error) {
        fmt::print(stderr, "window_bench: {}\n", error.what());
        return 2;
    }
}
