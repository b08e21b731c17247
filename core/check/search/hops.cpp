#include "core/check/search/hops.hpp"

#include <boost/unordered/unordered_flat_set.hpp>

namespace leapwright {

bool isPerch(const Bound& bound, NodeIndex node) {
    using enum Launch::Type;
    const Bound::Node& one = bound.nodes[node];
    const Launch::Type type = one.launch.type;
    return node == 0 || type == Floor || type == Ride || type == Swim || one.launch.isWall() || type == Fling ||
           (type == Emerge && one.object);
}

std::vector<Hop> hopsFrom(const Bound& bound, NodeIndex perch) {
    using enum Launch::Type;
    // The bound shares air moves between launches, so following all of them would lead everywhere.
    constexpr std::size_t mostOnTheWay = 24;
    std::vector<Hop> hops;
    std::vector<Hop> onTheWay{{.to = perch}};
    boost::unordered_flat_set<NodeIndex> seen{perch};
    for (std::size_t i = 0; i < onTheWay.size(); ++i) {
        const Hop sofar = onTheWay[i];
        for (const Bound::Link& link : bound.nodes[sofar.to].links) {
            if (!seen.insert(link.to).second) {
                continue;
            }
            const Bound::Node& node = bound.nodes[link.to];
            Hop hop{link.to, link.contact, sofar.ticks + link.ticks, sofar.bumps, sofar.airJumps, sofar.dashes};
            if (isPerch(bound, link.to) || node.launch.type == Target) {
                hops.push_back(hop);
            } else if (!node.object && (i == 0 || onTheWay.size() < mostOnTheWay)) {
                hop.bumps = hop.bumps || node.launch.type == Drop;
                hop.airJumps = hop.airJumps || node.launch.type == AirJump;
                hop.dashes = hop.dashes || node.launch.type == Dash;
                onTheWay.push_back(hop);
            }
        }
    }
    return hops;
}

} // namespace leapwright
