#pragma once

#include "core/movement/presets.hpp"
#include "core/play/replay.hpp"
#include "tests/support/levels.hpp"

#include <algorithm>

namespace leapwright::test {

/// A floor whose top is at y = 0, with the start standing on it at x = 0.
inline Level plain(std::string_view preset = "trail") {
    Level level;
    level.bounds = {-4000, -2000, 8000, 3000};
    level.tuning = findPreset(preset)->tuning;
    put(level, "start", {0, -level.tuning.playerHeight / 2});
    put(level, "platform", {-4000, 0, 8000, 32});
    return level;
}

/// Plays a level by hand.
struct Runner {
    explicit Runner(Level level) : world(std::move(level)), state(beginRun(world)) {}
    Runner(Level level, Vec2 from) : world(std::move(level)), state(beginRun(world, from)) {}

    /// Returns the player after each tick.
    std::vector<Player> hold(Keys keys, int ticks = 1) {
        std::vector<Player> players;
        for (int tick = 0; tick < ticks; ++tick) {
            step(world, state, keys, &events);
            players.push_back(state.player);
        }
        return players;
    }

    /// Returns how many ticks it took, or `most`.
    template <class Condition>
    int holdUntil(Keys keys, Condition condition, int most = 2000) {
        int ticks = 0;
        for (; ticks < most && !condition(); ++ticks) {
            hold(keys);
        }
        return ticks;
    }

    /// How high the feet get above where they are now, until they are down again.
    double apex(Keys keys) {
        const double from = feet();
        double highest = from;
        hold(keys);
        holdUntil(keys, [&] {
            highest = std::min(highest, feet());
            return state.player.velocity.y > 0;
        });
        return from - highest;
    }

    const Player& player() const { return state.player; }
    double x() const { return state.player.position.x; }
    double feet() const { return state.player.position.y + world.physics().halfSize.y; }
    bool isDead() const { return state.status == RunStatus::Dead; }
    auto count(EventType type) const { return std::ranges::count(events, type, &Event::type); }

    World world;
    RunState state;
    Events events;
};

inline Value pathTo(Vec2 waypoint) {
    return pathOf(std::span(&waypoint, 1));
}

} // namespace leapwright::test
