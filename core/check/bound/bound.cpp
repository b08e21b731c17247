#include "core/check/bound/bound.hpp"

#include "core/check/bound/graph_builder.hpp"

namespace leapwright {

std::vector<bool> Bound::reachableFrom(NodeIndex from) const {
    std::vector<bool> reached(nodes.size());
    reached[from] = true;
    for (std::vector open{from}; !open.empty();) {
        const Node& node = nodes[open.back()];
        open.pop_back();
        for (const Link& link : node.links) {
            if (!reached[link.to]) {
                reached[link.to] = true;
                open.push_back(link.to);
            }
        }
    }
    return reached;
}

Bound boundOf(const World& world, const Census& census, Meter& meter, BoundOptions options) {
    // Doors are walls until their keys turn out to be in reach.
    for (KeyRing keys;;) {
        Bound bound = GraphBuilder(world, census, keys, meter, options).build();
        const std::size_t before = keys.size();
        for (const ObjectId key : bound.missedKeys) {
            if (bound.targets.contains(key)) {
                keys.insert(key);
            }
        }
        if (keys.size() == before || !bound.isComplete) {
            return bound;
        }
    }
}

} // namespace leapwright
