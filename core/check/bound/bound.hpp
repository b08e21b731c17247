#pragma once

#include "core/check/bound/launch.hpp"
#include "core/check/bound/scenery.hpp"
#include "core/check/census.hpp"

#include <boost/unordered/unordered_flat_map.hpp>

namespace leapwright {

using NodeIndex = std::uint32_t;

/// More than all that the player can do, as a graph: whatever is not in it is proved out of reach.
struct Bound {
    struct Link {
        NodeIndex to = 0;
        /// Where flights meet it, and how many ticks after their launch.
        Patch contact;
        Range ticks;
    };

    /// A place from which flights begin, or a target.
    struct Node {
        Launch launch;
        Patch area;
        /// The coin, key, goal, spring, boost or portal that it stands for.
        std::optional<ObjectId> object;
        bool isGoal = false;
        bool mayDie = false;
        std::vector<Link> links;
    };

    /// The first is the start.
    std::vector<Node> nodes;
    boost::unordered_flat_map<ObjectId, NodeIndex> targets;
    /// Keys out of reach that something near the player's ways is waiting for.
    KeyRing missedKeys;
    /// Around everywhere that the centre may be; only if asked for.
    std::vector<Box> reach;
    /// Otherwise the budget ended first, and it proves nothing.
    bool isComplete = false;

    /// For each node, whether it can be reached from `from`.
    std::vector<bool> reachableFrom(NodeIndex from) const;
    /// For each node, whether one of `ends` can be reached from it with none of `stops` on the way.
    std::vector<bool> leadingTo(std::vector<NodeIndex> ends, const std::vector<bool>& stops) const;
    /// For each node, whether a death can be reached from it.
    std::vector<bool> mortal() const;
};

struct BoundOptions {
    /// Slower, and less generous where jumps vary.
    bool fine = false;
    bool wantReach = false;
};

/// The world must have a start. It takes at most half of what is left of the budget, as a search can use a bound that
/// is cut short.
Bound boundOf(const World& world, const Census& census, Meter& meter, BoundOptions options = {});

} // namespace leapwright
