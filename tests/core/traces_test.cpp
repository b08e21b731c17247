#include "core/formats/json/json_reader.hpp"
#include "core/play/replay.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/paths.hpp"

#include <gtest/gtest.h>

namespace leapwright::test {
namespace {

Box tracedBox(const Value& value) {
    const Record& box = value.record();
    return {box["x"].number(), box["y"].number(), box["width"].number(), box["height"].number()};
}

Simulation retrace(const Record& trace) {
    Level level;
    level.tuning.speed = trace["tuning"].record()["speed"].number();
    level.tuning.jump = trace["tuning"].record()["jump"].number();
    put(level, "start", tracedBox(trace["start"]));
    for (const Value& solid : trace["solids"].list()) {
        put(level, "platform", tracedBox(solid));
    }
    Replay keys;
    for (const Value& hold : trace["inputs"].list()) {
        keys.add(*keysOf(hold.list()[1].text()), static_cast<std::int64_t>(hold.list()[0].number()));
    }
    return simulate(World(level), keys);
}

TEST(Traces, TheTrailRulesRepeatEachRecordedRun) {
    int traces = 0;
    for (const auto& file : std::filesystem::directory_iterator(sourceFolder() / "tests/core/traces")) {
        const Value trace = readJsonFile(file).value();
        const std::vector<Vec2> recorded = pointsOf(trace.record()["positions"]);
        const std::vector<Vec2> ours = retrace(trace.record()).positions;
        ASSERT_EQ(ours.size(), recorded.size()) << file;
        for (std::size_t tick = 0; tick < ours.size(); ++tick) {
            ASSERT_LT(length(ours[tick] - recorded[tick]), 0.001) << file << ", tick " << tick + 1;
        }
        ++traces;
    }
    EXPECT_EQ(traces, 12);
}

} // namespace
} // namespace leapwright::test
