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

std::vector<bool> Bound::mortal() const {
    std::vector<std::vector<NodeIndex>> sources(nodes.size());
    std::vector<bool> reached(nodes.size());
    std::vector<NodeIndex> open;
    for (NodeIndex index = 0; index < nodes.size(); ++index) {
        for (const Link& link : nodes[index].links) {
            sources[link.to].push_back(index);
        }
        if (nodes[index].mayDie) {
            reached[index] = true;
            open.push_back(index);
        }
    }
    for (std::size_t i = 0; i < open.size(); ++i) {
        for (const NodeIndex source : sources[open[i]]) {
            if (!reached[source]) {
                reached[source] = true;
                open.push_back(source);
            }
        }
    }
    return reached;
}

Bound boundOf(const World& world, const Census& census, Meter& meter, BoundOptions options) {
    Meter half(meter.rest(2));
    // Doors are walls until their keys turn out to be in reach.
    for (KeyRing keys;;) {
        Bound bound = GraphBuilder(world, census, keys, half, options).build();
        const std::size_t before = keys.size();
        for (const ObjectId key : bound.missedKeys) {
            if (bound.targets.contains(key)) {
                keys.insert(key);
            }
        }
        if (keys.size() == before || !bound.isComplete) {
            meter.spend(half.steps());
            return bound;
        }
    }
}

} // namespace leapwright
