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

std::vector<bool> Bound::leadingTo(std::vector<NodeIndex> ends, const std::vector<bool>& stops) const {
    std::vector<std::vector<NodeIndex>> sources(nodes.size());
    for (NodeIndex index = 0; index < nodes.size(); ++index) {
        for (const Link& link : nodes[index].links) {
            sources[link.to].push_back(index);
        }
    }
    std::vector<bool> leads(nodes.size());
    while (!ends.empty()) {
        const NodeIndex node = ends.back();
        ends.pop_back();
        if (!leads[node] && !stops[node]) {
            ends.insert(ends.end(), sources[node].begin(), sources[node].end());
        }
        leads[node] = true;
    }
    return leads;
}

std::vector<bool> Bound::mortal() const {
    std::vector<NodeIndex> deadly;
    for (NodeIndex index = 0; index < nodes.size(); ++index) {
        if (nodes[index].mayDie) {
            deadly.push_back(index);
        }
    }
    return leadingTo(std::move(deadly), std::vector<bool>(nodes.size()));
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
