#include "core/movement/presets.hpp"
#include "tests/bench_core/suites.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/random_levels.hpp"

#include <benchmark/benchmark.h>

namespace leapwright::test {
namespace {

/// Trail with no goal to end the run, and `count` more things all around it at the density of a busy level.
Level trailAmong(std::int64_t count, std::initializer_list<const char*> kinds, std::uint64_t seed) {
    Level level = trailLevel();
    const ObjectId goal = level.nextId - 1;
    level.objects.erase(std::span(&goal, 1));
    Dice dice(seed);
    const Range around = Range::within(1000 + 64 * std::sqrt(count));
    std::vector<Object> objects;
    while (std::ssize(objects) < count) {
        const Box box{dice.in(around), dice.in(around), 64, 16};
        if (!box.grown(400).meets(level.bounds)) {
            objects.push_back(
                {.id = level.nextId++, .kind = std::data(kinds)[objects.size() % kinds.size()], .box = box});
        }
    }
    level.objects.put(std::move(objects));
    return level;
}

void play(benchmark::State& state, const Level& level, std::uint64_t seed) {
    const World world(level);
    Dice dice(seed);
    const Replay keys = randomKeys(dice, 100'000);
    for ([[maybe_unused]] auto round : state) {
        benchmark::DoNotOptimize(playBack(world, keys));
    }
    state.counters["ticks"] = {static_cast<double>(keys.ticks()), benchmark::Counter::kIsIterationInvariantRate};
}

} // namespace

void addTickBenchmarks(std::uint64_t seed) {
    for (const Preset& preset : presets()) {
        benchmark::RegisterBenchmark(("tick/" + std::string(preset.name)).c_str(), [=](benchmark::State& state) {
            Level level = trailAmong(0, {}, seed);
            level.tuning = preset.tuning;
            play(state, level, seed);
        });
    }
    benchmark::RegisterBenchmark(
        "tick/platforms",
        [=](benchmark::State& state) { play(state, trailAmong(state.range(), {"platform"}, seed), seed); })
        ->Arg(100'000)
        ->Arg(1'000'000);
    benchmark::RegisterBenchmark(
        "tick/moving_things",
        [=](benchmark::State& state) { play(state, trailAmong(state.range(), {"lift", "saw", "guard"}, seed), seed); })
        ->Arg(10'000)
        ->Arg(100'000);
    benchmark::RegisterBenchmark("world/build",
                                 [=](benchmark::State& state) {
                                     const Level level = trailAmong(state.range(), {"platform"}, seed);
                                     for ([[maybe_unused]] auto round : state) {
                                         benchmark::DoNotOptimize(World(level));
                                     }
                                 })
        ->Arg(100'000)
        ->Arg(1'000'000);
}

} // namespace leapwright::test
