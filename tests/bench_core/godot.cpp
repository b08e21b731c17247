#include "core/formats/formats.hpp"
#include "tests/bench_core/suites.hpp"
#include "tests/formats/shell.hpp"
#include "tests/support/levels.hpp"

#include <benchmark/benchmark.h>

namespace leapwright::test {
namespace {

/// Runs and jumps to and fro in a bare loop, with no engine frame between steps, and prints the steps a second.
constexpr std::string_view runnerScript = R"(extends SceneTree
var body := KinematicBody2D.new()
var frames := 0

func _initialize() -> void:
	var level: Node = load("res://trail.tscn").instance()
	root.add_child(level)
	var box := CollisionShape2D.new()
	box.shape = RectangleShape2D.new()
	box.shape.extents = Vector2(12, 16)
	body.add_child(box)
	body.position = level.get_node("Start").position
	root.add_child(body)

func _iteration(_delta: float) -> bool:
	frames += 1
	if frames != 3:
		return false
	var steps := 100000
	var jumps := 0
	var velocity := Vector2()
	var began := OS.get_ticks_usec()
	for step in steps:
		velocity = Vector2(180 if step % 700 < 350 else -180, velocity.y + 1050.0 / 60)
		if body.is_on_floor() and step % 50 == 0:
			velocity.y = -420
			jumps += 1
		velocity = body.move_and_slide(velocity, Vector2.UP)
	if jumps > 100:
		print("rate ", steps * 1e6 / (OS.get_ticks_usec() - began))
	quit()
	return true
)";

void runGodot(benchmark::State& state) {
    const ScratchFolder folder;
    exportLevel(trailLevel(), folder / "trail.tscn").value();
    writeFile(folder / "project.godot", "config_version=4\n").value();
    writeFile(folder / "run.gd", runnerScript).value();
    for ([[maybe_unused]] auto round : state) {
        const auto godot = runShell(folder.path(), "timeout 60 godot3-server -s run.gd | sed -n 's/^rate //p'");
        if (godot.out.empty()) {
            state.SkipWithError(("godot3-server did not run the level: " + godot.err).c_str());
            break;
        }
        state.counters["ticks_a_second"] = std::stod(godot.out);
    }
}

} // namespace

void addGodotBenchmark(std::uint64_t /*seed*/) {
    benchmark::RegisterBenchmark("tick/trail_in_godot", runGodot)->Iterations(1);
}

} // namespace leapwright::test
