#include "core/pack/timed_run.hpp"

#include "core/formats/json/json_writer.hpp"
#include "core/formats/native/tuning_file.hpp"
#include "core/pack/stable_hash.hpp"

namespace leapwright {
namespace {

void addBox(StableHash& hash, const Box& box) {
    for (const double number : {box.x, box.y, box.width, box.height}) {
        hash.add(number);
    }
}

/// The tuning without the values that only move the camera.
Tuning rulesOf(Tuning tuning) {
    const Tuning usual;
    tuning.viewWidth = usual.viewWidth;
    tuning.viewHeight = usual.viewHeight;
    tuning.cameraDeadZone = usual.cameraDeadZone;
    tuning.cameraLookAhead = usual.cameraLookAhead;
    return tuning;
}

} // namespace

std::uint64_t fingerprintOf(const World& world) {
    const Level& level = world.level();
    StableHash hash;
    addBox(hash, level.bounds);
    for (const Edge edge : {level.edges.sides, level.edges.top, level.edges.bottom}) {
        hash.add(static_cast<double>(edge));
    }
    hash.add(toJson(valuesOf(rulesOf(level.tuning))));
    const auto addObject = [&hash](const Object& object) {
        if (object.kind == "decoration" || object.kind == "sign") {
            return;
        }
        hash.add(object.kind);
        addBox(hash, object.box);
        if (!object.fields.empty()) {
            hash.add(toJson(object.fields));
        }
    };
    level.objects.forEach(addObject);
    world.forEachTileShape(addObject);
    return hash.value();
}

bool SplitTaker::note(const Event& event, std::int64_t tick) {
    const bool isMilestone =
        event.type == EventType::Used && (event.kind == "coin" || event.kind == "key" || event.kind == "checkpoint");
    if (!isMilestone || !reached_.insert(event.id).second) {
        return false;
    }
    splits_.push_back(tick);
    return true;
}

std::optional<TimedRun> timeRun(const World& world, const Replay& replay) {
    SplitTaker taker;
    Events events;
    const auto takeSplits = [&](const RunState& state) {
        for (const Event& event : events) {
            taker.note(event, state.ticks);
        }
        events.clear();
    };
    const RunState end = playBack(world, beginRun(world), replay, takeSplits, &events);
    if (end.status != RunStatus::Finished) {
        return std::nullopt;
    }
    return TimedRun{fingerprintOf(world), end.ticks, taker.splits(), replay.head(end.ticks), world.tuning().tickRate};
}

} // namespace leapwright
