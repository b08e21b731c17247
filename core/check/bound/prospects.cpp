#include "core/check/bound/prospects.hpp"

#include <boost/unordered/unordered_flat_set.hpp>

namespace leapwright {

Prospects::Prospects(const Bound& bound, const Census& census, bool needsAllCoins, Meter& meter)
    : bound_(bound), census_(census), needsAllCoins_(needsAllCoins), meter_(meter), lost_(bound.nodes.size()) {}

bool Prospects::mayFinish(NodeIndex from, NodeIndex node, const Progress& progress) {
    if (!lost_[node]) {
        lost_[node] = lostFrom(from, node);
    }
    const Lost& lost = *lost_[node];
    return lost && std::ssize(*lost) <= progress.coins() &&
           std::ranges::all_of(*lost, [&](ObjectId id) { return progress.has(id); });
}

Prospects::Lost Prospects::lostFrom(NodeIndex from, NodeIndex node) {
    if (lost_[from] && leadsBack(node, from)) {
        return *lost_[from];
    }
    const std::vector<bool> reached = bound_.reachableFrom(node);
    meter_.spend(std::ssize(reached));
    const auto isReached = [&](ObjectId id) {
        const auto target = bound_.targets.find(id);
        return target != bound_.targets.end() && reached[target->second];
    };
    if (std::ranges::none_of(census_.goals, isReached, &Object::id)) {
        return nullptr;
    }
    auto lost = std::make_shared<std::vector<ObjectId>>();
    for (const Target& target : census_.targets) {
        if (needsAllCoins_ && target.kind == "coin" && !isReached(target.id)) {
            lost->push_back(target.id);
        }
    }
    return lost;
}

bool Prospects::leadsBack(NodeIndex from, NodeIndex to) {
    boost::unordered_flat_set<NodeIndex> seen{from};
    std::vector open{from};
    for (std::size_t i = 0; i < open.size() && !seen.contains(to) && meter_.spend(); ++i) {
        for (const Bound::Link& link : bound_.nodes[open[i]].links) {
            if (seen.insert(link.to).second) {
                open.push_back(link.to);
            }
        }
    }
    return seen.contains(to);
}

} // namespace leapwright
