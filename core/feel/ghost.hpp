#pragma once

#include "core/feel/footprint.hpp"
#include "core/play/replay.hpp"

#include <span>

namespace leapwright {

/// A run as its keys. Unlike its positions, they still mean something after the level changes.
struct Recording {
    /// Where the player was put; nothing for the level's start.
    std::optional<Vec2> from;
    std::int64_t clock = 0;
    Replay replay;

    bool isFromStart() const { return !from && clock == 0; }
    RunState begin(const World& world) const;

    bool operator==(const Recording&) const = default;
};

/// A recording played through one world, with every moment of it at hand.
class Ghost {
public:
    /// Later ticks are left off, so that an edit never waits for a very long run.
    static constexpr std::int64_t mostTicks = 100'000;

    struct Happening {
        std::int64_t tick = 0;
        Event event;
    };

    Ghost(World world, Recording recording);

    const World& world() const { return world_; }
    const Recording& recording() const { return recording_; }
    /// Fewer than the recording's if the run finishes before its keys do.
    std::int64_t ticks() const { return std::ssize(trail_) - 1; }
    /// One for the beginning, then one after each tick.
    std::span<const Footprint> trail() const { return trail_; }
    std::span<const Happening> happenings() const { return happenings_; }
    const RunState& last() const { return last_; }

    /// After so many ticks, which are clamped to the run.
    RunState stateAt(std::int64_t tick) const;

private:
    static constexpr std::int64_t keyframeTicks = 64;

    World world_;
    Recording recording_;
    std::vector<Footprint> trail_;
    std::vector<Happening> happenings_;
    std::vector<RunState> keyframes_;
    RunState last_;
};

} // namespace leapwright
