#include "app/cli/commands.hpp"
#include "core/formats/io/paths.hpp"
#include "core/formats/json/json_writer.hpp"
#include "core/formats/native/replay_file.hpp"

#include <fmt/format.h>

namespace leapwright::cli {
namespace {

std::string jsonOf(const Simulation& simulation) {
    JsonWriter writer;
    writer.openRecord(JsonWriter::Layout::Lines).key("positions").openList(JsonWriter::Layout::Lines);
    for (const Vec2 position : simulation.positions) {
        writer.openList().number(position.x).number(position.y).close();
    }
    writer.close().field("collected", List(simulation.collected.begin(), simulation.collected.end()));
    writer.field("deaths", simulation.deaths);
    writer.field("finished_at", simulation.finishedAt ? Value(*simulation.finishedAt) : Value());
    return writer.field("hash", fmt::format("{:016x}", simulation.hash())).close().finish();
}

void printSummary(const Simulation& simulation, int tickRate) {
    printLine(fmt::format("{} after {}", simulation.finishedAt ? "Finished" : "Not finished",
                          durationOf(std::ssize(simulation.positions), tickRate)));
    if (!simulation.positions.empty()) {
        printLine(
            fmt::format("Position: {:.2f}, {:.2f}", simulation.positions.back().x, simulation.positions.back().y));
    }
    printLine(simulation.collected.empty() ? "Collected: nothing"
                                           : fmt::format("Collected: {}", fmt::join(simulation.collected, ", ")));
    printLine(fmt::format("Deaths: {}", simulation.deaths));
}

} // namespace

ExitStatus run(const Simulate& command) {
    auto loaded = load(pathFromUtf8(command.level), command.input);
    if (!loaded) {
        return refuse(loaded.error());
    }
    const auto replay = loadReplay(pathFromUtf8(command.replay));
    if (!replay) {
        return refuse(replay.error());
    }
    const World world(std::move(loaded->level));
    if (!world.start()) {
        tell("warning", fmt::format("{}: the level has no start, so the run begins near its top left", command.level));
    }
    const Simulation simulation = simulate(world, *replay);
    if (command.json) {
        print(jsonOf(simulation));
    } else {
        printSummary(simulation, world.tuning().tickRate);
    }
    return ExitStatus::Done;
}

} // namespace leapwright::cli
