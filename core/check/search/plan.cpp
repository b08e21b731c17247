#include "core/check/search/plan.hpp"

#include "core/movement/speeds.hpp"

namespace leapwright {
namespace {

bool recursAt(int tick, int first, int every) {
    return tick >= first && (tick - first) % every == 0;
}

} // namespace

std::optional<Keys> Pilot::next(const Player& player) {
    std::optional<Keys> keys;
    while (stage_ != Stage::Air && !(keys = prepare(player))) {
        stage_ = static_cast<Stage>(static_cast<int>(stage_) + 1);
        tick_ = 0;
    }
    if (stage_ == Stage::Air) {
        // A key that is still down from the last jump must come up before it can be pressed.
        const bool mustLetGo = tick_ == 0 && plan_.holdTicks > 0 && player.held.has(Key::Jump) &&
                               !(physics_.holdToRejump && player.grounded);
        if (mustLetGo) {
            return player.held.without(Key::Jump);
        }
        keys = fly(player);
    }
    ++tick_;
    lastPlace_ = player.position;
    return keys;
}

std::optional<Keys> Pilot::prepare(const Player& player) {
    switch (stage_) {
    case Stage::Wait:
        return tick_ < plan_.waitTicks ? std::optional(Keys{}) : std::nullopt;
    case Stage::Climb: {
        const double toGo = plan_.climbToY.value_or(player.position.y) - player.position.y;
        const bool isStuck = tick_ > 1 && player.position.y == lastPlace_.y;
        if (player.wall != 0 && !player.medium.ladder) {
            const double slide =
                distanceAt(physics_, fallSpeedAfter(physics_, player.velocity.y, {}, physics_.wallSlideGravity));
            return plan_.climbToY && !isStuck && toGo > slide ? std::optional(toward(player.wall)) : std::nullopt;
        }
        if (!player.medium.ladder || isStuck || std::abs(toGo) < physics_.climbSpeed * physics_.dt) {
            return std::nullopt;
        }
        return Keys(toGo < 0 ? Key::Up : Key::Down);
    }
    case Stage::RunUp:
        return plan_.runUpFromX && player.grounded ? walkTo(player, *plan_.runUpFromX) : std::nullopt;
    default:
        return plan_.takeOffX ? walkTo(player, *plan_.takeOffX) : std::nullopt;
    }
}

std::optional<Keys> Pilot::walkTo(const Player& player, double x) {
    constexpr int longestWalk = 4000;
    if (tick_ == 0) {
        direction_ = x > player.position.x ? 1 : -1;
    }
    const Keys keys = toward(direction_);
    const double stride =
        distanceAt(physics_, runSpeedAfter(physics_, player.velocity.x, keys, player.grounded, player.footing.grip) +
                                 player.footing.belt);
    const bool arrives = (player.position.x + stride - x) * direction_ > 0;
    const bool isStuck = tick_ > 0 && player.position.x == lastPlace_.x && player.velocity.x == 0;
    const bool lastChance = !player.grounded && player.coyoteTicks <= 1;
    return arrives || isStuck || lastChance || tick_ > longestWalk ? std::nullopt : std::optional(keys);
}

std::optional<Keys> Pilot::fly(const Player& player) {
    const int direction = heading(player);
    const bool isStuck = tick_ > 1 && player.position == lastPlace_;
    // A moment's air on the way to an edge is no flight yet.
    const bool landed =
        player.grounded && tick_ > 0 && player.dashTicks == 0 && (airTicks_ > 0 || direction == 0 || isStuck);
    const bool missed = tick_ > 0 && player.position.y > plan_.lowestY && player.velocity.y > 0;
    if (landed || tick_ > plan_.patience * (insists_ ? 4 : 1) || (missed && !insists_)) {
        return std::nullopt;
    }
    airTicks_ += player.grounded ? 0 : 1;

    Keys keys = toward(direction);
    if (recursAt(tick_, plan_.dashAt, plan_.dashEvery)) {
        keys = plan_.dashAim | Key::Action;
    } else if (tick_ < plan_.downTicks || (player.medium.isWater() && player.position.y < plan_.aim.y)) {
        keys = keys | Key::Down;
    }
    return holdsJump(player) ? keys | Key::Jump : keys;
}

bool Pilot::holdsJump(const Player& player) const {
    if (player.medium.isWater() && tick_ > 0) {
        const bool strokeIsSpent = player.velocity.y > -physics_.jump * 0.8;
        return player.position.y > plan_.aim.y && !(player.held.has(Key::Jump) && strokeIsSpent);
    }
    const bool aboutToPress =
        plan_.pressAgainAt != Plan::never && recursAt(tick_ + 1, plan_.pressAgainAt, plan_.pressAgainEvery);
    return !aboutToPress && (tick_ < plan_.holdTicks || tick_ >= plan_.pressAgainAt);
}

int Pilot::heading(const Player& player) const {
    for (const Plan::Swerve& swerve : plan_.swerves) {
        if (tick_ < swerve.untilTick) {
            return swerve.direction;
        }
    }
    const double toGo = plan_.aim.x - (player.position.x + player.velocity.x * plan_.foresight);
    if (std::abs(toGo) <= distanceAt(physics_, physics_.speed) / 2) {
        return 0;
    }
    return toGo > 0 ? 1 : -1;
}

Keys Pilot::toward(int direction) const {
    if (direction == 0) {
        return {};
    }
    return Keys(direction > 0 ? Key::Right : Key::Left) | (physics_.walkSpeed > 0 ? Keys(Key::Action) : Keys{});
}

} // namespace leapwright
