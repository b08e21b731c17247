#include "core/check/search/trip.hpp"

#include <boost/container_hash/hash.hpp>

namespace leapwright {
namespace {

bool isAtRest(const Player& player) {
    return player.grounded || player.wall != 0 || player.medium.ladder || player.medium.isWater();
}

} // namespace

void Trip::beginAt(const Spot& spot) {
    spot_ = spot;
    fresh_.holds.clear();
    nextPause_ = spot.state.ticks + 4;
}

void Trip::advance(Keys keys) {
    RunState& state = spot_.state;
    bool isNews = !isAtRest(state.player);
    events_.clear();
    pauses_.clear();
    stepper_.step(state, keys, &events_);
    fresh_.add(keys);
    if (state.status == RunStatus::Dead) {
        events_.clear();
        return;
    }
    for (const Event& event : events_) {
        isNews = isNews || event.type == EventType::Land || event.type == EventType::Used;
        if (event.type == EventType::Used) {
            perches_.outOf(event.id, pauses_);
        }
    }
    if (state.status == RunStatus::Finished) {
        pauses_.clear();
    } else if (isAtRest(state.player) && (isNews || state.ticks >= nextPause_)) {
        nextPause_ = state.ticks + (state.player.grounded ? 8 : 2);
        perches_.under(state.player, pauses_);
    }
}

const Spot& Trip::spot() {
    if (!fresh_.holds.empty()) {
        spot_.route = spot_.route.then(fresh_);
        fresh_.holds.clear();
    }
    return spot_;
}

std::size_t likenessOf(const RunState& state, const Physics& physics, const Census& census, bool hasInertia) {
    const Player& player = state.player;
    std::size_t likeness = state.progress->keysHash();
    const auto add = [&](double value) { boost::hash_combine(likeness, static_cast<std::int64_t>(std::floor(value))); };
    add(player.position.x / (1.5 * physics.playerWidth));
    add(player.position.y / (physics.playerHeight / (player.wall != 0 ? 8 : 2)));
    add(hasInertia ? player.velocity.x / std::max(physics.speed, 1.0) * 1.25 : 0);
    add(player.airJumpsUsed + 16 * player.dashesUsed);
    if (census.longestPeriod > 0) {
        constexpr double phases = 12;
        add(std::fmod(static_cast<double>(state.clock) * physics.dt / census.longestPeriod, 1) * phases);
    }
    return likeness;
}

} // namespace leapwright
