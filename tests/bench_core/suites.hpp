#pragma once

#include <cstdint>

namespace leapwright::test {

void addTickBenchmarks(std::uint64_t seed);
void addGodotBenchmark(std::uint64_t seed);
void addIndexBenchmarks(std::uint64_t seed);
void addCheckBenchmarks(std::uint64_t seed);

} // namespace leapwright::test
