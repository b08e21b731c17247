#include "core/check/study/jump_window.hpp"

#include "core/movement/speeds.hpp"

namespace leapwright {
namespace {

bool stands(const Player& player) {
    return player.grounded || player.climbing || player.medium.isWater();
}

/// What a player does with the other keys when Jump comes early or late.
enum class Steering : std::uint8_t { AsBefore, ShiftedToo, Homing };

/// One jump of a route, tried again at other moments.
class Retrial {
public:
    Retrial(Survey& survey, const Walkthrough& route, std::size_t jump)
        : survey_(survey), route_(route), jump_(jump), press_(route.presses[jump]), landing_(press_ + 1),
          stride_(distanceAt(survey.world.physics(), survey.world.physics().speed)) {
        // A press may come before the take-off, and a spring is no place to stay.
        const auto isTakenOff = [&] { return playerAt(landing_).velocity.y < 0 && !playerAt(landing_).grounded; };
        while (landing_ < route.ticks() && !isTakenOff()) {
            ++landing_;
        }
        std::vector<NodeIndex> takeOff;
        survey.perches.under(playerAt(landing_ - 1), takeOff);
        while (landing_ < route.ticks() && !(stands(playerAt(landing_)) && playerAt(landing_).velocity.y >= 0) &&
               !playerAt(landing_).climbing) {
            ++landing_;
        }
        if (landing_ < route.ticks()) {
            survey.perches.under(playerAt(landing_), perches_);
        }
        staysOnPerch_ = std::ranges::find_first_of(takeOff, perches_) != takeOff.end();
        const auto firstAfter = [&](std::int64_t tick) {
            return std::ranges::upper_bound(route.errands, tick, {}, &Walkthrough::Errand::tick);
        };
        errands_ = {firstAfter(press_ - mostSlack), firstAfter(landing_)};
    }

    JumpSlack window() {
        const std::int64_t earliest = jump_ == 0 ? 0 : route_.presses[jump_ - 1] + 2;
        JumpSlack window{press_ + 1, playerAt(press_).position, landing_};
        while (window.early < mostSlack && press_ - window.early > earliest && works(-window.early - 1)) {
            ++window.early;
        }
        while (window.late < mostSlack && works(window.late + 1)) {
            ++window.late;
        }
        return window;
    }

private:
    const Player& playerAt(std::int64_t tick) const { return route_.states[tick].player; }

    bool works(int shift) {
        return works(shift, Steering::AsBefore) || works(shift, Steering::ShiftedToo) || works(shift, Steering::Homing);
    }

    bool works(int shift, Steering steering) {
        std::int64_t tick = std::max<std::int64_t>(press_ + std::min(shift, 0) - 1, 0);
        RunState state = route_.states[tick];
        Stepper stepper(survey_.world);
        bool hasFlown = false;
        bool hasLanded = false;
        const std::int64_t patience = landing_ + mostSlack + std::int64_t{2} * survey_.world.physics().tickRate;
        for (; tick < patience && state.status == RunStatus::Playing && survey_.meter.spend(); ++tick) {
            stepper.step(state, hasLanded ? homeward(state) : keysAt(tick, shift, steering, state));
            hasFlown = hasFlown || (tick >= press_ + shift && !stands(state.player) && state.player.velocity.y < 0);
            hasLanded = hasLanded || (hasFlown && state.player.grounded && tick >= landing_ - mostSlack);
            if (state.status != RunStatus::Dead && (route_.isAtDestination(state) || (hasFlown && hasArrived(state)))) {
                return true;
            }
        }
        return false;
    }

    Keys keysAt(std::int64_t tick, int shift, Steering steering, const RunState& state) const {
        const auto heldAt = [&](std::int64_t at) { return route_.keys[std::clamp<std::int64_t>(at, 0, landing_ - 1)]; };
        Keys keys = withJumpShifted(route_, jump_, shift, std::min(tick, landing_ + mostSlack));
        if (tick >= landing_ && !state.player.held.has(Key::Jump) && tick != press_ + shift) {
            keys = keys.without(Key::Jump);
        }
        if (steering == Steering::ShiftedToo && tick >= press_ + shift) {
            keys = heldAt(tick - shift);
        } else if (steering == Steering::ShiftedToo && tick >= press_) {
            keys = heldAt(press_ - 1).without(Key::Jump);
        }
        const bool homes = tick >= (steering == Steering::Homing ? press_ + shift : landing_ + std::max(shift, 0));
        return homes ? keys.without(Key::Left | Key::Right) | homeward(state) : keys;
    }

    const Walkthrough::Errand* missedErrand(const RunState& state) const {
        const auto missed = std::ranges::find_if(
            errands_, [&](const Walkthrough::Errand& errand) { return !state.progress->has(errand.id); });
        return missed == errands_.end() ? nullptr : &*missed;
    }

    Keys homeward(const RunState& state) const {
        const Walkthrough::Errand* missed = missedErrand(state);
        const double toGo =
            (missed != nullptr ? missed->place : playerAt(landing_).position).x - state.player.position.x;
        const Keys run = survey_.world.physics().walkSpeed > 0 ? Keys(Key::Action) : Keys{};
        if (std::abs(toGo) <= stride_ / 2 && landing_ < route_.ticks()) {
            return {};
        }
        return run | (toGo > 0 ? Key::Right : Key::Left);
    }

    bool hasArrived(const RunState& state) {
        if (!stands(state.player) && !state.player.medium.ladder) {
            return false;
        }
        const double landingX = playerAt(landing_).position.x;
        const double toGo = landingX - state.player.position.x;
        // A jump along one floor is over something, and must end beyond it.
        const bool isShort = staysOnPerch_ && toGo * std::copysign(1, landingX - playerAt(press_).position.x) > stride_;
        here_.clear();
        survey_.perches.under(state.player, here_);
        return !isShort && missedErrand(state) == nullptr && std::ranges::find_first_of(here_, perches_) != here_.end();
    }

    Survey& survey_;
    const Walkthrough& route_;
    std::size_t jump_;
    std::int64_t press_;
    std::int64_t landing_;
    double stride_;
    /// Where the route lands; none if it ends first.
    std::vector<NodeIndex> perches_;
    bool staysOnPerch_ = false;
    std::span<const Walkthrough::Errand> errands_;
    std::vector<NodeIndex> here_;
};

} // namespace

JumpSlack windowOf(Survey& survey, const Walkthrough& route, std::size_t jump) {
    return Retrial(survey, route, jump).window();
}

Keys withJumpShifted(const Walkthrough& route, std::size_t jump, int shift, std::int64_t tick) {
    const auto heldAt = [&](std::int64_t at) { return route.keys[std::clamp<std::int64_t>(at, 0, route.ticks() - 1)]; };
    const std::int64_t press = route.presses[jump];
    const std::int64_t next = jump + 1 < route.presses.size() ? route.presses[jump + 1] : route.ticks() + mostSlack;
    if (tick < press + std::min(shift, 0) - 1 || tick >= next - 1) {
        return heldAt(tick);
    }
    const bool isDown = tick >= press + shift && tick - shift < next && heldAt(tick - shift).has(Key::Jump);
    return isDown ? heldAt(tick) | Key::Jump : heldAt(tick).without(Key::Jump);
}

std::vector<JumpSlack> slackOf(const World& world, const Replay& route, Destination destination, const Budget& budget) {
    if (!world.start()) {
        return {};
    }
    Survey survey(world, budget);
    const Walkthrough walkthrough(world, survey.census, route, destination);
    std::vector<JumpSlack> windows;
    for (std::size_t jump = 0; jump < walkthrough.presses.size() && walkthrough.arrives; ++jump) {
        const JumpSlack window = windowOf(survey, walkthrough, jump);
        // One that the budget cut short would look tighter than it is.
        if (survey.meter.isOver()) {
            break;
        }
        windows.push_back(window);
    }
    return windows;
}

} // namespace leapwright
