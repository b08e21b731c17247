// Loading and saving, in the library and as whole programs beside Tiled. Usage: files_bench [--seed=N]
#include "core/formats/formats.hpp"
#include "tests/support/paths.hpp"

#include <benchmark/benchmark.h>
#include <fmt/format.h>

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
    std::vector<Tile> tiles(std::size_t(side) * side);
    std::ranges::generate(tiles, [&] { return Tile{static_cast<std::uint32_t>(random() % 3)}; });
    Level level{.bounds = {0, 0, side * 16.0, side * 16.0}};
    level.tilesets.push_back(std::make_shared<Tileset>(builtInTerrain(1, {16, 16})));
    level.layers.push_back({.id = 1, .name = "Ground", .type = LayerType::Tiles, .cellSize = {16, 16}});
    level.layers.back().tiles.set({0, 0, side, side}, tiles);
    return level;
}

struct Input {
    const char* name;
    Level (*make)(int size, unsigned seed);
    int size;
};

bool prepared(benchmark::State& state, const Level& level, const std::filesystem::path& file) {
    const auto written = exportLevel(level, file);
    if (!written) {
        state.SkipWithError(written.error().message().c_str());
    }
    return written.has_value();
}

void timeLoading(benchmark::State& state, const Input& input, unsigned seed) {
    const test::ScratchFolder folder;
    prepared(state, input.make(input.size, seed), folder / "in.level.json");
    for ([[maybe_unused]] auto round : state) {
        benchmark::DoNotOptimize(loadLevel(folder / "in.level.json").value());
    }
}

void timeWriting(benchmark::State& state, const Input& input, unsigned seed, const std::string& suffix) {
    const test::ScratchFolder folder;
    const Level level = input.make(input.size, seed);
    for ([[maybe_unused]] auto round : state) {
        if (!prepared(state, level, folder / ("out" + suffix))) {
            break;
        }
    }
}

void timeProgram(benchmark::State& state, const Input& input, unsigned seed, const std::string& program,
                 const std::string& suffix) {
    const test::ScratchFolder folder;
    prepared(state, input.make(input.size, seed), folder / ("in" + suffix));
    const std::string command =
        fmt::format("cd '{0}' && HOME='{0}' QT_QPA_PLATFORM=offscreen {1} in{2} out{2} 2>/dev/null",
                    folder.path().string(), program, suffix);
    for ([[maybe_unused]] auto round : state) {
        if (std::system(command.c_str()) != 0) {
            state.SkipWithError("the program failed");
            break;
        }
    }
}

} // namespace
} // namespace leapwright

int main(int argc, char** argv) {
    using namespace leapwright;
    benchmark::Initialize(&argc, argv);
    const std::string_view option = "--seed=";
    const bool seeded = argc > 1 && std::string_view(argv[1]).starts_with(option);
    const auto seed = static_cast<unsigned>(seeded ? std::strtoul(argv[1] + option.size(), nullptr, 10) : 1);
    const std::string ours = fmt::format("'{}' convert", (test::programFolder() / "leapwright-cli").string());

    for (const Input& input : {Input{"objects", scatteredBoxes, 100'000},
                               {"objects", scatteredBoxes, 1'000'000},
                               {"tiles_square", noisyTiles, 1024},
                               {"tiles_square", noisyTiles, 3238}}) {
        const auto add = [&](std::string_view job, auto time, auto... more) {
            const std::string name = fmt::format("{}/{}/{}", input.name, input.size, job);
            benchmark::RegisterBenchmark(name.c_str(), time, input, seed, more...)
                ->UseRealTime()
                ->Unit(benchmark::kMillisecond);
        };
        add("load", timeLoading);
        for (const std::string suffix : {".level.json", ".game.json", ".lua", ".tscn", ".tmx", ".tmj"}) {
            add("write" + suffix, timeWriting, suffix);
        }
        add("convert/leapwright.level.json", timeProgram, ours, ".level.json");
        add("convert/leapwright.tmx", timeProgram, ours, ".tmx");
        add("convert/tiled.tmx", timeProgram, "tiled --export-map tmx", ".tmx");
        add("convert/leapwright.tmj", timeProgram, ours, ".tmj");
        add("convert/tiled.tmj", timeProgram, "tiled --export-map json", ".tmj");
    }
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
}
