#include "core/elements/kind.hpp"
#include "core/formats/formats.hpp"
#include "core/formats/io/paths.hpp"
#include "core/formats/native/level_file.hpp"
#include "core/formats/native/replay_file.hpp"
#include "core/movement/tuning_table.hpp"

#include <leapwright.h>

#include <limits>

using namespace leapwright;

struct LwRun {
    explicit LwRun(Level level) : world(std::move(level)), state(beginRun(world)) {
        for (const Object* object : world.level().objects.inOrder()) {
            objects.push_back(*object);
        }
        world.forEachTileShape([this](const Object& shape) { objects.push_back(shape); });
    }

    World world;
    RunState state;
    std::vector<Object> objects;
    Events events;
};

struct LwReplay {
    std::vector<std::uint8_t> keys;
};

namespace {

static_assert(LW_LEFT == Keys(Key::Left).bits && LW_RIGHT == Keys(Key::Right).bits && LW_JUMP == Keys(Key::Jump).bits &&
              LW_UP == Keys(Key::Up).bits && LW_DOWN == Keys(Key::Down).bits && LW_ACTION == Keys(Key::Action).bits);

thread_local std::string lastError;

std::filesystem::path pathFromC(const char* path) {
    return pathFromUtf8(path != nullptr ? path : "");
}

/// No exception may pass into C.
template <class Handle, class Open>
Handle* opened(Open open) noexcept {
    try {
        const Result<Handle*> handle = open();
        if (handle) {
            return *handle;
        }
        lastError = handle.error().message();
    } catch (const std::exception& error) {
        lastError = error.what();
    }
    return nullptr;
}

LwRun* newRun(LoadedLevel loaded) {
    return new LwRun(std::move(loaded.level));
}

LwReplay* newReplay(const Replay& replay) {
    std::vector<std::uint8_t> keys;
    for (const Hold& hold : replay.holds) {
        keys.insert(keys.end(), hold.ticks, hold.keys.bits);
    }
    return new LwReplay{std::move(keys)};
}

LwBox toC(const Box& box) {
    return {box.x, box.y, box.width, box.height};
}

std::uint32_t bitOf(EventType type) {
    switch (type) {
    case EventType::Jump:
    case EventType::AirJump:
    case EventType::WallJump:
        return LW_JUMPED;
    case EventType::Dash:
        return LW_DASHED;
    case EventType::Land:
        return LW_LANDED;
    case EventType::Death:
        return LW_DIED;
    case EventType::Respawn:
        return LW_RESPAWNED;
    case EventType::Finish:
        return LW_FINISHED;
    case EventType::Used:
        return LW_USED;
    default:
        return 0;
    }
}

Value valueFromC(const TuningRow* row, double number) {
    if (row != nullptr && row->property.type == PropertyType::Flag) {
        return number != 0;
    }
    if (row != nullptr && number >= 0 && number < static_cast<double>(row->property.choices.size())) {
        return row->property.choices[static_cast<std::size_t>(number)];
    }
    return number;
}

} // namespace

const char* lw_version() {
    return LEAPWRIGHT_VERSION;
}

const char* lw_error() {
    return lastError.c_str();
}

LwRun* lw_open(const char* path) {
    return opened<LwRun>([&] { return loadLevel(pathFromC(path)).transform(newRun); });
}

LwRun* lw_open_text(const char* text, size_t length, const char* path) {
    return opened<LwRun>([&] { return readLevelBytes({text, length}, pathFromC(path), {}).transform(newRun); });
}

void lw_close(LwRun* run) {
    delete run;
}

void lw_restart(LwRun* run) {
    run->state = beginRun(run->world);
}

uint32_t lw_tick(LwRun* run, uint32_t keys) {
    run->events.clear();
    step(run->world, run->state, Keys::fromBits(keys), &run->events);
    std::uint32_t happened = 0;
    for (const Event& event : run->events) {
        happened |= bitOf(event.type);
    }
    return happened;
}

LwState lw_state(const LwRun* run) {
    const RunState& state = run->state;
    const Player& player = state.player;
    return {.x = player.position.x,
            .y = player.position.y,
            .speed_x = player.velocity.x,
            .speed_y = player.velocity.y,
            .width = run->world.tuning().playerWidth,
            .height = run->world.tuning().playerHeight,
            .ticks = state.ticks,
            .coins = state.progress->coins(),
            .deaths = state.deaths,
            .facing = player.facing,
            .grounded = player.grounded,
            .dead = state.status == RunStatus::Dead,
            .finished = state.status == RunStatus::Finished};
}

LwBox lw_bounds(const LwRun* run) {
    return toC(run->world.level().bounds);
}

size_t lw_object_count(const LwRun* run) {
    return run->objects.size();
}

LwObject lw_object(const LwRun* run, size_t index) {
    if (index >= run->objects.size()) {
        return {};
    }
    const Object& object = run->objects[index];
    const Appearance now = appearanceOf(object, run->state.moment(run->world));
    return {object.id, object.kind.c_str(), toC(now.box), now.present};
}

double lw_tuning(const LwRun* run, const char* name) {
    const TuningRow* row = findTuningRow(name);
    if (row == nullptr) {
        lastError = std::string("there is no tuning value ") + name;
        return std::numeric_limits<double>::quiet_NaN();
    }
    const Value value = row->get(run->world.tuning());
    const auto& choices = row->property.choices;
    return value.isText() ? static_cast<double>(std::ranges::find(choices, value.text()) - choices.begin())
                          : value.number(value.flag());
}

int lw_set_tuning(LwRun* run, const char* name, double value) {
    Tuning tuning = run->world.tuning();
    if (auto cause = setTuningValue(tuning, name, valueFromC(findTuningRow(name), value))) {
        lastError = std::move(*cause);
        return 0;
    }
    run->world = run->world.withTuning(tuning);
    return 1;
}

LwReplay* lw_replay_open(const char* path) {
    return opened<LwReplay>([&] { return loadReplay(pathFromC(path)).transform(newReplay); });
}

void lw_replay_close(LwReplay* replay) {
    delete replay;
}

size_t lw_replay_ticks(const LwReplay* replay) {
    return replay->keys.size();
}

uint32_t lw_replay_keys(const LwReplay* replay, size_t index) {
    return index < replay->keys.size() ? replay->keys[index] : 0;
}
