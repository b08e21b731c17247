#include "tests/support/element_trials.hpp"

#include "core/data/property.hpp"
#include "tests/support/levels.hpp"

#include <functional>

namespace leapwright::test {
namespace {

constexpr double trialFloor = 416;

Level trialRoom(Vec2 goalFoot, std::initializer_list<Box> platforms) {
    Level level;
    level.bounds = {0, 0, 960, 640};
    put(level, "start", {48, trialFloor - 16});
    put(level, "goal", {goalFoot.x, goalFoot.y - 48, 32, 48});
    for (const Box& box : platforms) {
        put(level, "platform", box);
    }
    return level;
}

Level flat() {
    return trialRoom({900, trialFloor}, {{0, trialFloor, 960, 32}});
}

Level chasm(double width) {
    return trialRoom({900, trialFloor}, {{0, trialFloor, 200, 32}, {200 + width, trialFloor, 760 - width, 32}});
}

Level cliff(double height) {
    return trialRoom({900, trialFloor - height}, {{0, trialFloor, 960, 32}, {600, trialFloor - height, 360, height}});
}

/// The goal is under the floor, which has a hole from 400 to 464.
Level cellar() {
    return trialRoom({900, 600}, {{0, trialFloor, 400, 16}, {464, trialFloor, 496, 16}, {0, 600, 960, 32}});
}

/// Too low to jump in, from 300 to 700.
Level tunnel() {
    return trialRoom({900, trialFloor}, {{0, trialFloor, 960, 32}, {300, 0, 400, trialFloor - 48}});
}

Level with(Level level, const char* kind, const Box& box, Record fields = {}) {
    put(level, kind, box, std::move(fields));
    return level;
}

ElementTrial needing(const Level& scene, const char* kind, const Box& box, Record fields = {}) {
    return {kind, with(scene, kind, box, std::move(fields)), scene};
}

ElementTrial inPlaceOfPlatform(const Level& scene, const char* kind, const Box& box, Record fields = {}) {
    return {kind, with(scene, kind, box, std::move(fields)), with(scene, "platform", box)};
}

ElementTrial named(const char* name, ElementTrial trial) {
    trial.name = name;
    return trial;
}

ElementTrial hazardTrial(const char* kind) {
    return {kind, with(flat(), kind, {400, trialFloor - 16, 80, 16}),
            with(flat(), kind, {400, trialFloor - 16, 240, 16})};
}

ElementTrial conveyorTrial() {
    Level scene = trialRoom({900, trialFloor}, {{460, trialFloor, 500, 32}});
    scene.tuning.overspeedBraking = 50;
    return inPlaceOfPlatform(scene, "conveyor", {0, trialFloor, 200, 32});
}

ElementTrial timedBlockTrial() {
    const Level red = with(chasm(480), "timed_block", {310, trialFloor, 64, 24});
    return {"timed_block", with(red, "timed_block", {500, trialFloor, 64, 24}, {{"colour", "blue"}}), chasm(480)};
}

/// The key is on a ledge, or else too high above it.
ElementTrial keyTrial(const char* name, const Level& scene, const std::function<void(Level&, ObjectId)>& lock) {
    const auto withKeyAt = [&](double y) {
        Level level = with(scene, "platform", {120, trialFloor - 80, 64, 16});
        lock(level, put(level, "key", {152, y}));
        return level;
    };
    return {name, withKeyAt(trialFloor - 200), withKeyAt(trialFloor - 300)};
}

void putPortals(Level& level, Value key) {
    const ObjectId first = level.nextId;
    put(level, "portal", {400, trialFloor - 48, 32, 48}, {{"partner", first + 1}, {"key", std::move(key)}});
    put(level, "portal", {700, trialFloor - 288, 32, 48}, {{"partner", first}});
}

ElementTrial portalTrial() {
    Level level = cliff(240);
    putPortals(level, {});
    return {"portal", level, cliff(240)};
}

ElementTrial edgeTrial(const char* name, const Level& scene, Edges edges) {
    Level level = scene;
    level.edges = edges;
    return {name, level, scene};
}

ElementTrial guardTrial() {
    // He looks down the tunnel, but for the while that he walks away.
    const Level scene = trialRoom({620, trialFloor}, {{0, trialFloor, 960, 32}, {300, 0, 660, trialFloor - 48}});
    const Vec2 away[] = {{240, 0}};
    return {"guard", with(scene, "guard", {640, trialFloor - 30, 30, 30}, {{"path", pathOf(away)}, {"phase", 6}})};
}

} // namespace

std::vector<ElementTrial> elementTrials() {
    const Vec2 ramp[] = {{0, 0}, {200, -100}, {320, -240}, {320, 0}};
    const Vec2 across[] = {{330, 0}};
    const Vec2 up[] = {{0, -120}};
    return {
        needing(cliff(160), "one_way", {500, trialFloor - 80, 96, 8}),
        named("drop_through",
              inPlaceOfPlatform(cellar(), "one_way", {400, trialFloor, 64, 8}, {{"drop_through", true}})),
        needing(cliff(240), "slope", {300, trialFloor - 240, 300, 240}),
        needing(cliff(240), "polygon", {280, trialFloor}, {{"points", pathOf(ramp)}}),
        needing(cliff(240), "ladder", {568, trialFloor - 240, 32, 240}),
        needing(chasm(400), "ice", {330, trialFloor, 128, 32}),
        conveyorTrial(),
        inPlaceOfPlatform(cliff(200), "spring", {520, trialFloor - 16, 32, 16}),
        needing(cliff(240), "boost", {540, trialFloor - 90, 24, 24}, {{"speed", 600}}),
        inPlaceOfPlatform(cellar(), "crumbling", {400, trialFloor, 64, 16}),
        needing(cliff(240), "water", {480, trialFloor - 240, 120, 240}),
        needing(chasm(560), "lift", {280, trialFloor, 64, 16}, {{"path", pathOf(across)}}),
        timedBlockTrial(),
        {"saw", with(tunnel(), "saw", {480, trialFloor - 40, 40, 40}, {{"path", pathOf(up)}, {"phase", 0.5}})},
        keyTrial(
            "door", tunnel(),
            [](Level& level, ObjectId key) { put(level, "door", {480, trialFloor - 48, 16, 48}, {{"key", key}}); }),
        portalTrial(),
        keyTrial("locked_portal", cliff(240), [](Level& level, ObjectId key) { putPortals(level, key); }),
        {"checkpoint", with(hazardTrial("spikes").level, "checkpoint", {200, trialFloor - 48, 32, 48}),
         with(*hazardTrial("spikes").twin, "checkpoint", {200, trialFloor - 48, 32, 48})},
        hazardTrial("spikes"),
        hazardTrial("lava"),
        guardTrial(),
        {"camera", with(flat(), "camera", {480, 200}, {{"angle", 90}, {"sweep", 180}, {"wait", 2.5}, {"range", 260}})},
        edgeTrial("wrapping_sides", with(flat(), "platform", {400, 0, 32, trialFloor}), {.sides = Edge::Wrap}),
        edgeTrial("wrapping_bottom", trialRoom({300, 120}, {{0, trialFloor, 200, 32}, {240, 120, 200, 16}}),
                  {.top = Edge::Wrap, .bottom = Edge::Wrap}),
        edgeTrial("open_sides", trialRoom({900, 600}, {{0, trialFloor, 960, 16}, {0, 600, 960, 32}}),
                  {.sides = Edge::Open}),
    };
}

} // namespace leapwright::test
