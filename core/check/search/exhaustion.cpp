#include "core/check/search/exhaustion.hpp"

#include "core/movement/obstacle.hpp"

#include <ranges>

namespace leapwright {

bool Exhaustion::suits(const Physics& physics, const Census& census) {
    const bool isInstant = physics.friction == Friction::Linear &&
                           physics.acceleration + physics.braking + physics.turning + physics.airAcceleration +
                                   physics.airBraking + physics.airTurning + physics.overspeedBraking ==
                               0;
    const bool hasOneJump = !physics.holdingJumpMatters() && physics.airJumps == 0 && !physics.usesWalls &&
                            !physics.canDash && physics.walkSpeed == 0 && physics.fastFall == 0 &&
                            physics.fastFallGravity == 1;
    return isInstant && hasOneJump && census.isPlain && census.isFirm && !census.hasWaysDown;
}

Exhaustion::Exhaustion(const World& world, Quest& quest, Meter& meter)
    : world_(world), quest_(quest), meter_(meter), start_(beginRun(world)), state_(start_) {
    visits_.push_back({0, {}});
    open_.push_back({start_.player, 0});
}

void Exhaustion::explore(std::int64_t steps) {
    const std::int64_t until = meter_.steps() + steps;
    while (!open_.empty() && !quest_.isDone() && meter_.steps() < until && meter_.spend(3)) {
        const Open from = open_.front();
        open_.pop_front();
        for (const Keys keys : {Keys{}, Keys(Key::Left), Keys(Key::Right)}) {
            tryKeys(from, keys);
            if (from.player.grounded || from.player.coyoteTicks > 0) {
                tryKeys(from, keys | Key::Jump);
            }
        }
        constexpr std::size_t bytesAState = 32;
        constexpr std::size_t bytesAManner = 200;
        if (visits_.size() * bytesAState + manners_.size() * bytesAManner + open_.size() * sizeof(Open) >
            meter_.memoryBytes() / 2) {
            gaveUp_ = true;
            open_ = {};
        }
    }
}

void Exhaustion::tryKeys(const Open& from, Keys keys) {
    state_.player = from.player;
    state_.status = RunStatus::Playing;
    events_.clear();
    step(world_, state_, keys, &events_);
    const auto route = [&] { return routeTo(from.visit, keys); };
    for (const Event& event : events_) {
        if (event.type == EventType::Used) {
            quest_.took(event.id, route);
        } else if (event.type == EventType::Finish) {
            quest_.finished(route);
        }
    }
    // Coins change nothing on the way, so every state goes on without them.
    if (state_.progress != start_.progress) {
        state_.progress = start_.progress;
    }
    if (state_.status == RunStatus::Playing && isNew(state_.player)) {
        open_.push_back({state_.player, static_cast<std::uint32_t>(visits_.size())});
        visits_.push_back({from.visit, keys});
    }
}

bool Exhaustion::isNew(const Player& player) {
    // Sums of the same steps in another order differ in their last bits.
    const auto rounded = [](double value) { return static_cast<std::int64_t>(std::floor(value / skin + 0.4142)); };
    const Manner manner{rounded(player.position.y), rounded(player.velocity.y),
                        player.grounded ? -1 : player.coyoteTicks, player.held.has(Key::Jump) ? 1 : 0};
    const auto [known, isNewManner] = manners_.try_emplace(manner, places_.size());
    if (isNewManner) {
        places_.emplace_back();
    }
    return places_[known->second].insert(rounded(player.position.x)).second;
}

Route Exhaustion::routeTo(std::uint32_t visit, Keys last) const {
    std::vector<Keys> backward{last};
    for (; visit != 0; visit = visits_[visit].before) {
        backward.push_back(visits_[visit].keys);
    }
    Replay keys;
    for (const Keys one : std::views::reverse(backward)) {
        keys.add(one);
    }
    return Route(std::move(keys));
}

} // namespace leapwright
