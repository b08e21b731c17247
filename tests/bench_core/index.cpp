// Our grid beside the library that it stands in for.

#include "core/check/search/dice.hpp"
#include "core/geometry/spatial_index.hpp"
#include "tests/bench_core/suites.hpp"

#include <benchmark/benchmark.h>
#include <boost/geometry/algorithms/intersects.hpp>
#include <boost/geometry/geometries/box.hpp>
#include <boost/geometry/geometries/point.hpp>
#include <boost/geometry/index/rtree.hpp>
#include <boost/geometry/strategies/cartesian.hpp>
#include <boost/iterator/function_output_iterator.hpp>

namespace leapwright::test {
namespace {

struct Indexed {
    int id;
    Box extent;
};

std::vector<Indexed> strewn(int count, std::uint64_t seed) {
    Dice dice(seed);
    const Range side{0, 128 * std::sqrt(count)};
    std::vector<Indexed> items;
    for (int id = 0; id < count; ++id) {
        items.push_back({id, {dice.in(side), dice.in(side), dice.in({16, 192}), 32}});
    }
    return items;
}

/// A player's box on its way through the level, a stride at a time.
template <class Query>
void walkThrough(benchmark::State& state, Query query) {
    int tick = 0;
    for ([[maybe_unused]] auto round : state) {
        ++tick;
        benchmark::DoNotOptimize(query(Box{3.0 * (tick % 8192), 1000.0 + tick % 4000, 32, 48}));
    }
}

void askTheGrid(benchmark::State& state, std::uint64_t seed) {
    SpatialIndex<Indexed> index;
    index.update({}, strewn(100'000, seed));
    walkThrough(state, [&](const Box& area) {
        int found = 0;
        index.forEach(area, [&](const Indexed&) { ++found; });
        return found;
    });
}

void askTheRTree(benchmark::State& state, std::uint64_t seed) {
    namespace geometry = boost::geometry;
    using Bounds = geometry::model::box<geometry::model::point<double, 2, geometry::cs::cartesian>>;
    const auto boundsOf = [](const Box& box) { return Bounds({box.left(), box.top()}, {box.right(), box.bottom()}); };
    std::vector<Bounds> boxes;
    for (const Indexed& item : strewn(100'000, seed)) {
        boxes.push_back(boundsOf(item.extent));
    }
    const geometry::index::rtree<Bounds, geometry::index::linear<16>> tree(boxes);
    walkThrough(state, [&](const Box& area) {
        return tree.query(geometry::index::intersects(boundsOf(area)),
                          boost::make_function_output_iterator([](const Bounds&) {}));
    });
}

} // namespace

void addIndexBenchmarks(std::uint64_t seed) {
    benchmark::RegisterBenchmark("index/grid", askTheGrid, seed)->Unit(benchmark::kNanosecond);
    benchmark::RegisterBenchmark("index/boost_rtree", askTheRTree, seed)->Unit(benchmark::kNanosecond);
}

} // namespace leapwright::test
