#include "core/feel/ghost.hpp"

#include <algorithm>

namespace leapwright {

RunState Recording::begin(const World& world) const {
    RunState state = from ? beginRun(world, *from, clock) : beginRun(world);
    return from || clock == 0 ? state : beginRun(world, state.player.position, clock);
}

Ghost::Ghost(World world, Recording recording)
    : world_(std::move(world)), recording_(std::move(recording)), last_(recording_.begin(world_)) {
    const Replay shown = recording_.replay.head(mostTicks);
    trail_.reserve(shown.ticks() + 1);
    trail_.push_back({last_.player.position});
    keyframes_.push_back(last_);

    Stepper stepper(world_);
    Events events;
    for (const Hold& hold : shown.holds) {
        for (std::int64_t held = 0; held < hold.ticks && last_.status != RunStatus::Finished; ++held) {
            stepper.step(last_, hold.keys, &events);
            trail_.push_back(footprintOf(last_, hold.keys));
            for (const Event& event : events) {
                happenings_.push_back({ticks(), event});
            }
            events.clear();
            if (ticks() % keyframeTicks == 0) {
                keyframes_.push_back(last_);
            }
        }
    }
}

RunState Ghost::stateAt(std::int64_t tick) const {
    tick = std::clamp<std::int64_t>(tick, 0, ticks());
    RunState state = keyframes_[tick / keyframeTicks];
    for (std::int64_t next = tick - tick % keyframeTicks + 1; next <= tick; ++next) {
        step(world_, state, trail_[next].keys);
    }
    return state;
}

} // namespace leapwright
