// What the workbench works out between two frames. Usage: feel_bench [--seed=N] [Google Benchmark's options]

#include "core/feel/arcs.hpp"
#include "core/feel/ghost.hpp"
#include "core/feel/live_check.hpp"
#include "core/feel/terms.hpp"
#include "core/movement/presets.hpp"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <random>
#include <semaphore>

namespace leapwright {
namespace {

constexpr ObjectId firstPlatform = 4;

/// Ground under a row of platforms with a coin over each, as on Trail, and the goal at the end.
Level course(int platforms, unsigned seed) {
    std::mt19937 random(seed);
    Level level;
    level.bounds.width = 240.0 * platforms + 320;
    level.add({.kind = "start", .box = {72, 288}});
    level.add({.kind = "platform", .box = {0, 304, level.bounds.width, 56}});
    level.add({.kind = "goal", .box = {level.bounds.width - 68, 230, 68, 74}, .fields = {{"needs_all_coins", true}}});
    std::vector<Object> objects;
    for (int index = 1; index <= platforms; ++index) {
        const Box box{240.0 * index, (index % 2 == 0 ? 190.0 : 230.0) + random() % 12, 128.0 + random() % 32, 32};
        objects.push_back({.id = level.nextId++, .kind = "platform", .box = box});
        objects.push_back({.id = level.nextId++, .kind = "coin", .box = {box.centre().x, box.top() - 28}});
    }
    level.objects.put(std::move(objects));
    return level;
}

void nudgePlatform(Level& level) {
    Object platform = *level.objects.find(firstPlatform);
    platform.box.x += platform.box.x < 260 ? 1 : -30;
    level.objects.put(std::move(platform));
}

void measureEveryPreset(benchmark::State& state) {
    for ([[maybe_unused]] auto round : state) {
        for (const Preset& preset : presets()) {
            benchmark::DoNotOptimize(measure(preset.tuning));
        }
    }
}

void dragApexOfEveryPreset(benchmark::State& state) {
    for ([[maybe_unused]] auto round : state) {
        for (const Preset& preset : presets()) {
            benchmark::DoNotOptimize(
                solve(solve(preset.tuning, Term::TimeToApex, 0.5).tuning, Term::RunningHeight, 64));
        }
    }
}

void arcsAfterDrag(benchmark::State& state, unsigned seed) {
    Level level = course(static_cast<int>(state.range(0)), seed);
    World world(level);
    for ([[maybe_unused]] auto round : state) {
        nudgePlatform(level);
        world = World(level, world);
        benchmark::DoNotOptimize(arcsFromEdges(world, *level.objects.find(firstPlatform)));
    }
}

void ghostAfterDrag(benchmark::State& state, unsigned seed) {
    std::mt19937 random(seed);
    Level level = course(1000, seed);
    Recording recording;
    while (recording.replay.ticks() < state.range(0) * 3600) {
        recording.replay.add(Key::Right | Keys(random() % 2 == 0 ? Keys() : Key::Jump), 5 + random() % 30);
    }
    World world(level);
    for ([[maybe_unused]] auto round : state) {
        nudgePlatform(level);
        world = World(level, world);
        benchmark::DoNotOptimize(Ghost(world, recording));
    }
}

void verdictsAfterDrag(benchmark::State& state, unsigned seed) {
    std::binary_semaphore answered(0);
    LiveCheck live([&](const Findings& findings) {
        if (findings.stage == Findings::Stage::Studying) {
            answered.release();
        }
    });
    Level level = course(static_cast<int>(state.range(0)), seed);
    for ([[maybe_unused]] auto round : state) {
        nudgePlatform(level);
        live.submit(level, {.pause = std::chrono::hours(1)});
        answered.acquire();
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

    benchmark::SetDefaultTimeUnit(benchmark::kMillisecond);
    benchmark::RegisterBenchmark("figures/nine_presets", measureEveryPreset);
    benchmark::RegisterBenchmark("apex_drag/nine_presets", dragApexOfEveryPreset);
    benchmark::RegisterBenchmark("arcs/platforms", arcsAfterDrag, seed)->Arg(4'000)->Arg(40'000);
    benchmark::RegisterBenchmark("ghost/minutes", ghostAfterDrag, seed)->Arg(1)->Arg(10);
    benchmark::RegisterBenchmark("verdicts/platforms", verdictsAfterDrag, seed)->Arg(4)->Arg(40)->UseRealTime();
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
}
