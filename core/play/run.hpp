#pragma once

#include "core/movement/player.hpp"
#include "core/play/event.hpp"
#include "core/play/surroundings.hpp"

namespace leapwright {

enum class RunStatus : std::uint8_t { Playing, Dead, Finished };

/// What a death goes back to.
struct SavePoint {
    Vec2 position;
    std::int64_t clock = 0;
    std::shared_ptr<const Progress> progress;
    /// The checkpoint that made it; none for the start.
    std::optional<ObjectId> checkpoint;
};

/// One moment of a run. Cheap to copy, and valid in any World, so that a level can be edited under it.
struct RunState {
    Player player;
    /// The level's clock, which a death turns back.
    std::int64_t clock = 0;
    /// All ticks so far, and all deaths.
    std::int64_t ticks = 0;
    int deaths = 0;
    RunStatus status = RunStatus::Playing;
    /// Still in the portal that it came out of.
    bool inPortal = false;
    /// The last tick put the player somewhere else at once, so drawing must not interpolate across it.
    bool teleported = false;
    /// Neither is ever null.
    std::shared_ptr<const Progress> progress;
    std::shared_ptr<const SavePoint> savePoint;

    Moment moment(const World& world) const {
        return {static_cast<double>(clock), world.tuning().tickRate, progress.get()};
    }
};

/// At the level's start, or near the top left of its bounds if it has none.
RunState beginRun(const World& world);
RunState beginRun(const World& world, Vec2 position, std::int64_t clock = 0);

/// Advances one tick: the only rules that there are. The result depends on nothing but the arguments. A finished run
/// stays as it is; a dead one goes back to its save point. What happened is appended to `events`.
void step(const World& world, RunState& state, Keys keys, Events* events = nullptr);

/// Gives the same results as `step`, sooner for many ticks in a row: it remembers what lies around the player.
class Stepper {
public:
    /// The world must stay as it is while this is used.
    explicit Stepper(const World& world, double leeway = 40) : around_(world, leeway) {}

    void step(RunState& state, Keys keys, Events* events = nullptr);

private:
    Surroundings around_;
};

inline Box boxOf(const World& world, const Player& player) {
    return Box::around(player.position, world.physics().halfSize);
}

} // namespace leapwright
