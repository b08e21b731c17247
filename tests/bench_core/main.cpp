// The rules and the checker, as a library. Usage: core_bench [--seed=N] [Google Benchmark's options]

#include "tests/bench_core/suites.hpp"
#include "tests/support/bench_seed.hpp"

#include <benchmark/benchmark.h>

int main(int argc, char** argv) {
    using namespace leapwright::test;
    benchmark::Initialize(&argc, argv);
    benchmark::SetDefaultTimeUnit(benchmark::kMillisecond);
    for (const auto add : {addTickBenchmarks, addGodotBenchmark, addIndexBenchmarks, addCheckBenchmarks}) {
        add(seedIn(argc, argv));
    }
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
}
