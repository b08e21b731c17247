#pragma once

#include "core/check/search/perches.hpp"

namespace leapwright {

/// What each study begins with. The world must have a start.
struct Survey {
    Survey(const World& surveyed, const Budget& budget, BoundOptions options = {})
        : world(surveyed), meter(budget), census(takeCensus(world, meter)),
          bound(boundOf(world, census, meter, options)), perches(bound) {}

    const World& world;
    Meter meter;
    Census census;
    Bound bound;
    Perches perches;
};

} // namespace leapwright
