#include "core/check/study/walkthrough.hpp"

namespace leapwright {
namespace {

bool isJump(EventType type) {
    return type == EventType::Jump || type == EventType::AirJump || type == EventType::WallJump;
}

} // namespace

Walkthrough::Walkthrough(const World& world, const Census& census, const Replay& route, Destination to)
    : destination(to), states{beginRun(world)} {
    const bool needsCoins = !destination && census.needsAllCoins;
    Stepper stepper(world);
    Events events;
    // A held key that jumps again has no press of its own.
    std::optional<std::int64_t> unusedPress;
    for (const Hold& hold : route.holds) {
        for (std::int64_t i = 0; i < hold.ticks && !arrives && states.back().status == RunStatus::Playing; ++i) {
            RunState state = states.back();
            if (hold.keys.has(Key::Jump) && !state.player.held.has(Key::Jump)) {
                unusedPress = ticks();
            }
            events.clear();
            stepper.step(state, hold.keys, &events);
            for (const Event& event : events) {
                if (isJump(event.type) && !states.back().player.medium.isWater()) {
                    presses.push_back(std::exchange(unusedPress, std::nullopt).value_or(ticks()));
                } else if (event.type == EventType::Used &&
                           (event.kind == "key" || (needsCoins && event.kind == "coin") || event.id == destination)) {
                    errands.push_back({event.id, event.place, state.ticks});
                }
            }
            arrives = state.status != RunStatus::Dead && isAtDestination(state);
            keys.push_back(hold.keys);
            states.push_back(std::move(state));
        }
    }
}

Replay Walkthrough::replay() const {
    Replay whole;
    for (const Keys held : keys) {
        whole.add(held);
    }
    return whole;
}

} // namespace leapwright
