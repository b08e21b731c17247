// Loading and saving, in the library and as whole programs beside Tiled.
// Usage: files_bench [--seed=N] [--size=FACTOR]; size 1 is 100,000 objects and 1024 by 1024 tiles.
#include "core/formats/formats.hpp"
#include "tests/support/paths.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <chrono>
#include <random>

namespace leapwright {
namespace {

Level scatteredBoxes(int count, unsigned seed) {
    std::mt19937 random(seed);
    const auto pixels = [&](unsigned most) { return static_cast<double>(8 + random() % most); };
    std::vector<Object> boxes;
    for (int id = 1; id <= count; ++id) {
        boxes.push_back({id, "platform", {pixels(20'000), pixels(12'000), pixels(64), pixels(32)}, 0, 1.0 * id});
    }
    Level level{.bounds = {0, 0, 20'480, 12'800}, .nextId = count + 1};
    level.objects.put(std::move(boxes));
    return level;
}

Level noisyTiles(int side, unsigned seed) {
    std::mt19937 random(seed);
    std::vector<Tile> tiles(static_cast<std::size_t>(side) * side);
    std::ranges::generate(tiles, [&] { return Tile{static_cast<std::uint32_t>(random() % 3)}; });
    Level level{.bounds = {0, 0, side * 16.0, side * 16.0}};
    level.tilesets.push_back(std::make_shared<Tileset>(builtInTerrain(1, {16, 16})));
    level.layers.push_back({.id = 1, .name = "Ground", .type = LayerType::Tiles, .cellSize = {16, 16}});
    level.layers.back().tiles.set({0, 0, side, side}, tiles);
    return level;
}

/// The least of a few rounds, or of one that is slow; nothing if the work fails.
std::optional<double> millisecondsOf(const std::function<bool()>& work) {
    constexpr int mostRounds = 5;
    constexpr double enough = 2000;
    double least = HUGE_VAL;
    double spent = 0;
    for (int round = 0; round < mostRounds && spent < enough; ++round) {
        const auto began = std::chrono::steady_clock::now();
        if (!work()) {
            return std::nullopt;
        }
        const std::chrono::duration<double, std::milli> taken = std::chrono::steady_clock::now() - began;
        least = std::min(least, taken.count());
        spent += taken.count();
    }
    return least;
}

std::string shown(std::optional<double> milliseconds) {
    return milliseconds ? fmt::format("{:.0f} ms", *milliseconds) : "-";
}

std::optional<double> timeProgram(const test::ScratchFolder& folder, std::string_view program,
                                  std::string_view suffix) {
    const std::string command =
        fmt::format("cd '{0}' && HOME='{0}' QT_QPA_PLATFORM=offscreen {1} in{2} out{2} 2>/dev/null",
                    folder.path().string(), program, suffix);
    return millisecondsOf([&] { return std::system(command.c_str()) == 0; });
}

void timeFormats(std::string_view title, const Level& level) {
    constexpr std::string_view row = "{:<14}{:>10}{:>10}{:>12}{:>10}{:>13}\n";
    fmt::print("\n{}\n", title);
    fmt::print(row, "format", "save", "load", "convert", "Tiled", "times Tiled");
    const test::ScratchFolder folder;
    const std::string converter = fmt::format("'{}' convert", (test::programFolder() / "leapwright-cli").string());
    std::optional<double> tiled;
    // Tiled cannot read a level file, so that is set beside its time for TMX, which comes just before.
    for (const std::string suffix : {".tmj", ".tmx", ".level.json", ".game.json", ".lua", ".tscn"}) {
        const auto file = folder / ("in" + suffix);
        const auto save = millisecondsOf([&] { return exportLevel(level, file).has_value(); });
        if (findFormat(file)->read == nullptr) {
            fmt::print("{:<14}{:>10}\n", suffix, shown(save));
            continue;
        }
        const auto load = millisecondsOf([&] { return loadLevel(file).has_value(); });
        const auto ours = load ? timeProgram(folder, converter, suffix) : std::nullopt;
        if (suffix != ".level.json") {
            tiled = ours ? timeProgram(folder, suffix == ".tmx" ? "tiled --export-map tmx" : "tiled --export-map json",
                                       suffix)
                         : std::nullopt;
        }
        fmt::print(row, suffix, shown(save), load ? shown(load) : "refused", shown(ours), shown(tiled),
                   ours && tiled ? fmt::format("{:.1f}", *tiled / *ours) : "-");
    }
}

} // namespace
} // namespace leapwright

int main(int argc, char** argv) {
    using namespace leapwright;
    unsigned seed = 1;
    double size = 1;
    CLI::App options;
    options.add_option("--seed", seed);
    options.add_option("--size", size)->check(CLI::Range(0.001, 20.0));
    CLI11_PARSE(options, argc, argv);

    fmt::print("Seed {}. \"convert\" and \"Tiled\" are whole programs that load a file and save it again.\n", seed);
    const auto objects = static_cast<int>(100'000 * size);
    const auto side = static_cast<int>(1024 * std::sqrt(size));
    timeFormats(fmt::format("{} objects", objects), scatteredBoxes(objects, seed));
    timeFormats(fmt::format("{0} by {0} tiles", side), noisyTiles(side, seed));
}
