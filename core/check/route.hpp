#pragma once

#include "core/play/replay.hpp"

namespace leapwright {

/// Keys from the start of a level. Routes share their beginnings, so that one for each coin costs little.
class Route {
public:
    Route() = default;
    explicit Route(Replay replay) : Route(Route().then(std::move(replay))) {}

    Route then(Replay more) const;
    std::int64_t ticks() const;
    Replay replay() const;

private:
    struct Leg;
    std::shared_ptr<Leg> last_;
};

} // namespace leapwright
