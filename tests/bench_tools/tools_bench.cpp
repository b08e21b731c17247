// The tools with no window. Usage: tools_bench [--seed=N] [Google Benchmark's options]

#include "editor/tools/object_commands.hpp"
#include "editor/tools/tool_box.hpp"
#include "tests/support/bench_seed.hpp"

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
    std::vector<Object> objects{{level.nextId++, "platform", {-48, -16, 96, 32}, 0, static_cast<double>(count)}};
    for (; level.nextId <= count; ++level.nextId) {
        const Box box{std::round(place(random)), std::round(place(random)), 64, 16};
        objects.push_back({level.nextId, "platform", box, 0, static_cast<double>(objects.size())});
    }
    level.objects.put(std::move(objects));
    return level;
}

constexpr int strokeSteps = 64 * 64 - 1;

/// To and fro over 64 by 64 cells, so that each step comes to a new one.
Vec2 cellOfStroke(int step) {
    const int row = step / 64;
    return {32.0 * (row % 2 == 0 ? step % 64 : 63 - step % 64), 32.0 * row};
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

/// Each is timed with the hit test that follows it in the editor, which brings the index up to date.
void deleteOrUndo(benchmark::State& state, bool timesUndo) {
    Document document(scatteredLevel(state.range()));
    ToolContext context(document);
    selectAll(document);
    const auto run = [&](bool timed, const std::function<void()>& act) {
        if (!timed) {
            state.PauseTiming();
        }
        act();
        benchmark::DoNotOptimize(context.objectsAt({}));
        if (!timed) {
            state.ResumeTiming();
        }
    };
    for ([[maybe_unused]] auto round : state) {
        run(!timesUndo, [&] { deleteSelection(document); });
        run(timesUndo, [&] { document.undo(); });
    }
}

/// A whole drag of one step, and the hit test after it.
void dragAndDrop(benchmark::State& state, bool all) {
    Document document(scatteredLevel(state.range()));
    ToolBox tools(document);
    if (all) {
        selectAll(document);
    }
    tools.context().index();
    Vec2 place;
    for ([[maybe_unused]] auto round : state) {
        tools.press({place});
        place.y = -16 - place.y;
        tools.move({place});
        tools.release();
        benchmark::DoNotOptimize(tools.context().objectsAt({}));
    }
}

void brushStepAmongObjects(benchmark::State& state) {
    Document document(scatteredLevel(state.range()));
    ToolBox tools(document);
    tools.context().settings().set(&ToolChoices::tool, ToolId::Brush);
    tools.press({});
    int step = 0;
    for ([[maybe_unused]] auto round : state) {
        tools.move({cellOfStroke(++step)});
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
    int step = 0;
    for ([[maybe_unused]] auto round : state) {
        painter.tools.move({cellOfStroke(++step)});
    }
}

void onObjects(benchmark::internal::Benchmark* benchmark) {
    benchmark->Arg(1'000)->Arg(100'000)->Unit(benchmark::kMillisecond);
}

void onTiles(benchmark::internal::Benchmark* benchmark) {
    benchmark->Arg(64 * 64)->Arg(1024 * 1024)->Unit(benchmark::kMillisecond);
}

BENCHMARK(selectEverything)->Apply(onObjects);
BENCHMARK(firstHitTest)->Apply(onObjects);
BENCHMARK(hitTest)->Apply(onObjects);
BENCHMARK_CAPTURE(dragStep, one, false)->Apply(onObjects);
BENCHMARK_CAPTURE(dragStep, all, true)->Apply(onObjects);
BENCHMARK_CAPTURE(dragAndDrop, one, false)->Apply(onObjects)->Iterations(200);
BENCHMARK_CAPTURE(dragAndDrop, all, true)->Apply(onObjects)->Iterations(10);
BENCHMARK_CAPTURE(deleteOrUndo, deleteAll, false)->Apply(onObjects)->Iterations(10);
BENCHMARK_CAPTURE(deleteOrUndo, undo, true)->Apply(onObjects)->Iterations(10);
BENCHMARK(brushStepAmongObjects)->Apply(onObjects)->Iterations(strokeSteps);
BENCHMARK(fillAndUndo)->Apply(onTiles);
BENCHMARK(eraserStep)->Apply(onTiles)->Iterations(strokeSteps);

} // namespace
} // namespace leapwright

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    leapwright::seed = leapwright::test::seedIn(argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
