#pragma once

#include "core/check/bound/bound.hpp"
#include "core/play/run.hpp"

namespace leapwright {

/// Finds the nodes of a bound at which a real player is.
class Perches {
public:
    explicit Perches(const Bound& bound);

    /// Where it stands, clings, climbs or swims.
    void under(const Player& player, std::vector<NodeIndex>& nodes) const;
    /// The launches out of a spring, a boost or a portal.
    void outOf(ObjectId object, std::vector<NodeIndex>& nodes) const;

private:
    struct Entry {
        NodeIndex id;
        Box extent;
        Launch::Type type;
    };

    SpatialIndex<Entry> index_;
    std::multimap<ObjectId, NodeIndex> byObject_;
};

} // namespace leapwright
