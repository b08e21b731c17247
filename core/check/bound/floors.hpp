#pragma once

#include "core/check/bound/scenery.hpp"

namespace leapwright {

/// A stretch that the centre can walk along.
struct Walk {
    Range x;
    bool hasBelt = false;
};

/// The walks at height `y` that meet `x`. Long floors are cut into parts, so that no flight spans a whole level.
std::vector<Walk> walksAt(Scenery& scenery, double y, Range x);

} // namespace leapwright
