#include "core/check/study/polisher.hpp"

#include "core/check/study/jump_window.hpp"

namespace leapwright {

void Polisher::shorten() {
    // From the end, so that a cut leaves what is still to be tried where it was.
    for (std::int64_t tick = route_.ticks() - 1; tick >= 0 && goesOn(); --tick) {
        if (tick >= route_.ticks() || (tick > 0 && route_.keys[tick - 1] == route_.keys[tick])) {
            continue;
        }
        for (std::int64_t cut = holdAt(tick); cut > 0 && tick + cut < route_.ticks();) {
            if (!adopt(tick, cut, [&](std::int64_t at) { return route_.keys[at + cut]; })) {
                cut = std::min<std::int64_t>(cut / 2, 8);
            }
        }
    }
}

void Polisher::calm() {
    for (const Keys mask : {Keys(Key::Jump), Key::Left | Key::Right, Key::Up | Key::Down, Keys(Key::Action)}) {
        for (std::int64_t tick = 0; tick < route_.ticks() && goesOn();) {
            tick += holdAt(tick, mask);
            if (tick >= route_.ticks()) {
                break;
            }
            const std::int64_t end = tick + holdAt(tick, mask);
            const Keys before = Keys::fromBits(route_.keys[tick - 1].bits & mask.bits);
            // Only a direction is held on for longer; other keys are only left out.
            const bool addsKeys = before.without(Key::Left | Key::Right) != Keys{};
            const auto keysAt = [&](std::int64_t at) {
                return at < end ? route_.keys[at].without(mask) | before : route_.keys[at];
            };
            if (!addsKeys && adopt(tick, 0, keysAt)) {
                --tick;
            }
        }
    }
}

void Polisher::centreJumps() {
    for (std::size_t jump = 0; jump < route_.presses.size() && goesOn(); ++jump) {
        const JumpSlack window = windowOf(survey_, route_, jump);
        for (int shift = (window.late - window.early) / 2; shift != 0; shift /= 2) {
            const std::int64_t first = std::max<std::int64_t>(route_.presses[jump] + std::min(shift, 0) - 1, 0);
            if (adopt(first, 0, [&](std::int64_t at) { return withJumpShifted(route_, jump, shift, at); })) {
                break;
            }
        }
    }
}

std::int64_t Polisher::holdAt(std::int64_t tick, Keys mask) const {
    std::int64_t end = tick;
    while (end < route_.ticks() && ((route_.keys[end].bits ^ route_.keys[tick].bits) & mask.bits) == 0) {
        ++end;
    }
    return end - tick;
}

bool Polisher::adopt(std::int64_t first, std::int64_t cut, const std::function<Keys(std::int64_t)>& keysAt) {
    // A change that leads this far astray hardly ever comes back, and giving up on it early saves most of the work.
    const double astray = 4 * survey_.world.physics().playerHeight + survey_.world.physics().speed / 2;
    RunState state = route_.states[first];
    Stepper stepper(survey_.world);
    for (std::int64_t tick = first; !route_.isAtDestination(state); ++tick) {
        if (tick + cut >= route_.ticks() || !survey_.meter.spend()) {
            return false;
        }
        stepper.step(state, keysAt(tick));
        const Vec2 off = state.player.position - route_.states[tick + cut + 1].player.position;
        if (state.status == RunStatus::Dead || (std::abs(off.x) + std::abs(off.y) > astray && !state.teleported)) {
            return false;
        }
    }
    Replay changed;
    for (std::int64_t tick = 0; tick < state.ticks; ++tick) {
        changed.add(tick < first ? route_.keys[tick] : keysAt(tick));
    }
    route_ = Walkthrough(survey_.world, survey_.census, changed, route_.destination);
    survey_.meter.spend(route_.ticks());
    return true;
}

} // namespace leapwright
