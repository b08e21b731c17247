#include "core/check/search/perches.hpp"

#include "core/check/search/hops.hpp"
#include "core/movement/obstacle.hpp"

namespace leapwright {

Perches::Perches(const Bound& bound) {
    std::vector<Entry> entries;
    for (NodeIndex index = 1; index < bound.nodes.size(); ++index) {
        const Bound::Node& node = bound.nodes[index];
        if (isPerch(bound, index) && node.object) {
            byObject_.emplace(*node.object, index);
        } else if (isPerch(bound, index)) {
            entries.push_back({index, node.area.grown(4 * skin).box(), node.launch.type});
        }
    }
    index_.update({}, entries);
}

void Perches::under(const Player& player, std::vector<NodeIndex>& nodes) const {
    using enum Launch::Type;
    index_.forEach(Box::around(player.position, {}), [&](const Entry& entry) {
        if ((player.grounded && (entry.type == Floor || entry.type == Ride)) ||
            (entry.type == Swim && (player.medium.ladder || player.medium.isWater())) ||
            (player.wall != 0 && entry.type == (player.wall < 0 ? WallOnLeft : WallOnRight))) {
            nodes.push_back(entry.id);
        }
    });
}

void Perches::outOf(ObjectId object, std::vector<NodeIndex>& nodes) const {
    for (auto [entry, end] = byObject_.equal_range(object); entry != end; ++entry) {
        nodes.push_back(entry->second);
    }
}

} // namespace leapwright
