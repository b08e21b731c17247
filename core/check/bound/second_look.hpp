#pragma once

#include "core/check/bound/bound.hpp"

#include <set>

namespace leapwright {

/// Those of the `doubted` targets that are in the bound only because it lets the player change its velocity in the air
/// at once.
///
/// It flies again, with inertia, the last stretches toward them: from the nodes in `visited`, which it takes for
/// granted. That is many times slower a flight than the bound itself. It gives nothing if the budget ends first.
std::optional<std::set<ObjectId>> refutedByInertia(const World& world, const Census& census, const Bound& bound,
                                                   std::vector<bool> visited, std::set<ObjectId> doubted, Meter& meter);

} // namespace leapwright
