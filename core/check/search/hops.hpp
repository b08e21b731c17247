#pragma once

#include "core/check/bound/bound.hpp"

namespace leapwright {

/// A way that the bound sees from one place where a search can pause to the next, or to a target.
struct Hop {
    NodeIndex to = 0;
    Patch contact;
    Range ticks;
    /// What it takes on the way.
    bool bumps = false;
    bool airJumps = false;
    bool dashes = false;
};

/// Whether a search can pause at the node, and make a new plan there.
bool isPerch(const Bound& bound, NodeIndex node);

/// The shortest hop from `perch` to each perch and target that is one flight away.
std::vector<Hop> hopsFrom(const Bound& bound, NodeIndex perch);

} // namespace leapwright
