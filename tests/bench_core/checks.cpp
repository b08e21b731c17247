#include "core/check/analysis.hpp"
#include "core/movement/presets.hpp"
#include "tests/bench_core/suites.hpp"
#include "tests/support/element_trials.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/random_levels.hpp"

#include <benchmark/benchmark.h>

#include <chrono>
#include <thread>

namespace leapwright::test {
namespace {

/// Thirty levels of one screen, each with a budget of a second.
void checkScattered(benchmark::State& state, const Tuning& tuning, std::uint64_t seed) {
    Dice dice(seed);
    std::vector<double> times;
    double targets = 0;
    double decided = 0;
    for ([[maybe_unused]] auto round : state) {
        Level level = scatteredLevel(dice, 1);
        level.tuning = tuning;
        const Report report = check(World(level), {.budget = {.seconds = 1}});
        times.push_back(report.milliseconds);
        for (const Target& target : report.targets) {
            ++targets;
            decided += target.answer.verdict == Verdict::Unknown ? 0 : 1;
        }
    }
    std::ranges::sort(times);
    state.counters["median_ms"] = times[times.size() / 2];
    state.counters["decided_%"] = 100 * decided / targets;
}

/// Trail end to end, so that each length is as hard as the others.
Level trailTimes(std::int64_t times) {
    const Level trail = trailLevel();
    Level level = trail;
    level.bounds.width *= static_cast<double>(times);
    for (int copy = 1; copy < times; ++copy) {
        trail.objects.forEach([&](Object object) {
            object.box.x += copy * trail.bounds.width;
            if (object.kind == "goal") {
                level.objects.put(object);
            } else if (object.kind != "start") {
                level.add(object);
            }
        });
    }
    return level;
}

void checkWorld(benchmark::State& state, const World& world) {
    for ([[maybe_unused]] auto round : state) {
        if (check(world).finish.verdict == Verdict::Unknown) {
            state.SkipWithError("the finish is unknown");
        }
    }
}

/// From the request to the return, at any moment of a check that would go on for long.
void cancelAtRandom(benchmark::State& state, std::uint64_t seed) {
    Dice dice(seed);
    Level level = scatteredLevel(dice, 30);
    level.tuning = findPreset("ninja")->tuning;
    const World world(level);
    double worst = 0;
    for ([[maybe_unused]] auto round : state) {
        std::jthread checker([&](const std::stop_token& stop) { check(world, {.budget = {.stop = stop}}); });
        std::this_thread::sleep_for(std::chrono::milliseconds(dice.few(1000)));
        const auto asked = std::chrono::steady_clock::now();
        checker.request_stop();
        checker.join();
        const std::chrono::duration<double> took = std::chrono::steady_clock::now() - asked;
        state.SetIterationTime(took.count());
        worst = std::max(worst, took.count());
    }
    state.counters["worst_ms"] = 1000 * worst;
}

template <class Study>
void addStudy(const char* name, Study study) {
    benchmark::RegisterBenchmark(name, [=](benchmark::State& state) {
        const World world(trailLevel());
        const Replay route = check(world).finish.route.replay();
        for ([[maybe_unused]] auto round : state) {
            benchmark::DoNotOptimize(study(world, route));
        }
    });
}

} // namespace

void addCheckBenchmarks(std::uint64_t seed) {
    for (const Preset& preset : presets()) {
        const std::string name = "check/scattered/" + std::string(preset.name);
        benchmark::RegisterBenchmark(name.c_str(), checkScattered, preset.tuning, seed)->Iterations(30);
    }
    benchmark::RegisterBenchmark("check/trail_times",
                                 [](benchmark::State& state) { checkWorld(state, World(trailTimes(state.range()))); })
        ->RangeMultiplier(10)
        ->Range(1, 1000);
    for (const ElementTrial& trial : elementTrials()) {
        benchmark::RegisterBenchmark(("check/element/" + trial.name).c_str(), checkWorld, World(trial.level))
            ->Iterations(3);
    }
    benchmark::RegisterBenchmark("check/cancel", cancelAtRandom, seed)->UseManualTime()->Iterations(30);
    addStudy("study/tidy", [](const World& world, const Replay& route) { return tidied(world, route, {}); });
    addStudy("study/fastest", [](const World& world, const Replay& route) { return fastestFinish(world, route); });
    addStudy("study/traps", [](const World& world, const Replay&) { return findTraps(world); });
    addStudy("study/safe_range", [](const World& world, const Replay&) { return safeRange(world, "jump", 0, 1200); });
}

} // namespace leapwright::test
