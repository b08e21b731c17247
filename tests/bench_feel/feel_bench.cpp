// What the workbench works out between two frames. Usage: feel_bench [--seed=N] [Google Benchmark's options]

#include "core/feel/arcs.hpp"
#include "core/feel/ghost.hpp"
#include "core/feel/live_check.hpp"
#include "core/feel/terms.hpp"
#include "core/movement/presets.hpp"
#include "tests/support/bench_seed.hpp"
#include "tests/support/levels.hpp"

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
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

/// From handing an edit to the checker's thread until all its marks are ready to draw.
void timeMarks(benchmark::State& state, Level level, const std::function<void(Level&)>& edit) {
    std::binary_semaphore answered(0);
    LiveCheck live([&](const Findings& findings) {
        if (findings.stage == Findings::Stage::Studying) {
            answered.release();
        }
    });
    std::vector<double> times;
    for ([[maybe_unused]] auto round : state) {
        edit(level);
        const auto began = std::chrono::steady_clock::now();
        live.submit(level, {.pause = std::chrono::hours(1)});
        answered.acquire();
        times.push_back(std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - began).count());
    }
    std::ranges::sort(times);
    state.SetLabel(fmt::format("median {:.2f} ms, 95 % within {:.2f} ms, worst {:.2f} ms", times[times.size() / 2],
                               times[times.size() * 95 / 100], times.back()));
}

/// The second platform circles, in and out of the jump's reach.
void marksAfterPlatformDrag(benchmark::State& state) {
    timeMarks(state, test::trailLevel(), [angle = 0.0](Level& level) mutable {
        angle += 0.05;
        Object platform = *level.objects.find(4);
        platform.box.x = std::round(500 + 80 * std::cos(angle));
        platform.box.y = std::round(170 + 60 * std::sin(angle));
        level.objects.put(std::move(platform));
    });
}

/// The value goes up and down in steps of a slider's pixel, across where the level breaks.
void marksAfterSliderDrag(benchmark::State& state, double Tuning::* value, double least, double most, double stride) {
    timeMarks(state, test::trailLevel(), [=](Level& level) mutable {
        double& now = level.tuning.*value;
        stride = now + stride < least || now + stride > most ? -stride : stride;
        now += stride;
    });
}

void marksOfCourse(benchmark::State& state, unsigned seed) {
    timeMarks(state, course(static_cast<int>(state.range(0)), seed), nudgePlatform);
}

} // namespace
} // namespace leapwright

int main(int argc, char** argv) {
    using namespace leapwright;
    benchmark::Initialize(&argc, argv);
    const unsigned seed = test::seedIn(argc, argv);

    benchmark::SetDefaultTimeUnit(benchmark::kMillisecond);
    benchmark::RegisterBenchmark("figures/nine_presets", measureEveryPreset);
    benchmark::RegisterBenchmark("apex_drag/nine_presets", dragApexOfEveryPreset);
    benchmark::RegisterBenchmark("arcs/platforms", arcsAfterDrag, seed)->Arg(4'000)->Arg(40'000);
    benchmark::RegisterBenchmark("ghost/minutes", ghostAfterDrag, seed)->Arg(1)->Arg(10);
    for (auto* drag :
         {benchmark::RegisterBenchmark("marks/trail/platform", marksAfterPlatformDrag),
          benchmark::RegisterBenchmark("marks/trail/speed", marksAfterSliderDrag, &Tuning::speed, 80, 300, 2),
          benchmark::RegisterBenchmark("marks/trail/jump", marksAfterSliderDrag, &Tuning::jump, 300, 600, 4),
          benchmark::RegisterBenchmark("marks/platforms", marksOfCourse, seed)->Arg(4)->Arg(40)}) {
        drag->Iterations(250)->UseRealTime();
    }
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
}
