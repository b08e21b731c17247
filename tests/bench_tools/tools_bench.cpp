// The tools with no window. Usage: tools_bench [--seed=N] [Google Benchmark's options]

#include "editor/tools/object_commands.hpp"
#include "editor/tools/tool_box.hpp"

#include <benchmark/benchmark.h>

#include <random>

namespace leapwright {
namespace {

unsigned seed = 1;

/// Object 1 lies on top, around (0, 0).
Level scatteredLevel(std::int64_t count) {
    std::mt19937 random(seed);
    const double side = 128 * std::sqrt(count);
    std::uniform_real_distribution<double> place(0, side);
    Level level{.bounds = {-128, -128, side + 256, side + 256}};
    std::vector<Object> objects{{level.nextId++, "platform", {-48, -16, 96, 32}, 0, double(count)}};
    for (; level.nextId <= count; ++level.nextId) {
        const Box box{std::round(place(random)), std::round(place(random)), 64, 16};
        objects.push_back({level.nextId, "platform", box, 0, double(objects.size())});
    }
    level.objects.put(std::move(objects));
    return level;
}

void selectEverything(benchmark::State& state) {
    Document document(scatteredLevel(state.range()));
    for ([[maybe_unused]] auto round : state) {
        selectAll(document);
        document.select({});
    }
}

void firstHitTest(benchmark::State& state) {
    Document document(scatteredLevel(state.range()));
    for ([[maybe_unused]] auto round : state) {
        benchmark::DoNotOptimize(ToolContext(document).objectsAt({}));
    }
}

void hitTest(benchmark::State& state) {
    Document document(scatteredLevel(state.range()));
    ToolContext context(document);
    context.index();
    for ([[maybe_unused]] auto round : state) {
        benchmark::DoNotOptimize(context.objectsAt({{500, 500}}));
    }
}

void dragStep(benchmark::State& state, bool all) {
    Document document(scatteredLevel(state.range()));
    ToolBox tools(document);
    if (all) {
        selectAll(document);
    }
    tools.press({});
    int step = 0;
    for ([[maybe_unused]] auto round : state) {
        tools.move({{32.0 * (1 + ++step % 8), 0}});
    }
}

void deleteAllAndUndo(benchmark::State& state) {
    Document document(scatteredLevel(state.range()));
    selectAll(document);
    for ([[maybe_unused]] auto round : state) {
        deleteSelection(document);
        document.undo();
    }
}

/// On a world of that many cells, which it fills.
struct Painter {
    explicit Painter(std::int64_t cells) : document({.bounds = {0, 0, 32 * std::sqrt(cells), 32 * std::sqrt(cells)}}) {}

    void fill() {
        tools.context().settings().set(&ToolChoices::tool, ToolId::Fill);
        tools.press({{16, 16}});
        tools.release();
    }

    Document document;
    ToolBox tools{document};
};

void fillAndUndo(benchmark::State& state) {
    Painter painter(state.range());
    for ([[maybe_unused]] auto round : state) {
        painter.fill();
        painter.document.undo();
    }
}

void eraserStep(benchmark::State& state) {
    Painter painter(state.range());
    painter.fill();
    painter.tools.context().settings().set(&ToolChoices::tool, ToolId::Erase);
    painter.tools.press({});
    std::mt19937 random(seed);
    Vec2 place;
    for ([[maybe_unused]] auto round : state) {
        place = {std::fmod(place.x + 32, 8192), std::fmod(place.y + 32.0 * (random() % 2), 8192)};
        painter.tools.move({place});
    }
}

void onObjects(benchmark::internal::Benchmark* benchmark) {
    benchmark->Arg(100'000)->Arg(1'000'000)->Unit(benchmark::kMillisecond);
}

void onTiles(benchmark::internal::Benchmark* benchmark) {
    benchmark->Arg(324 * 324)->Arg(1024 * 1024)->Unit(benchmark::kMillisecond);
}

BENCHMARK(selectEverything)->Apply(onObjects);
BENCHMARK(firstHitTest)->Apply(onObjects);
BENCHMARK(hitTest)->Apply(onObjects);
BENCHMARK_CAPTURE(dragStep, one, false)->Apply(onObjects);
BENCHMARK_CAPTURE(dragStep, all, true)->Apply(onObjects);
BENCHMARK(deleteAllAndUndo)->Apply(onObjects);
BENCHMARK(fillAndUndo)->Apply(onTiles);
BENCHMARK(eraserStep)->Apply(onTiles);

} // namespace
} // namespace leapwright

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    for (const QString option : std::span(argv, argc)) {
        if (option.startsWith("--seed=")) {
            leapwright::seed = option.section('=', 1).toUInt();
        }
    }
    benchmark::RunSpecifiedBenchmarks();
}
