#pragma once

#include "core/geometry/spatial_index.hpp"
#include "core/level/level.hpp"

namespace leapwright {

/// Finds a level's objects by where they are, or ever get to.
class ObjectIndex {
public:
    /// Costs only as much as `level` differs from the one before.
    void catchUp(const Level& level);

    /// Calls `visit` with the id of each object that may meet `area`, in no promised order.
    template <class Visit>
    void forEachNear(const Box& area, Visit&& visit) const {
        entries_.forEach(area, [&](const Entry& entry) { visit(entry.id); });
    }

private:
    struct Entry {
        ObjectId id = 0;
        Box extent;
    };

    SpatialIndex<Entry> entries_;
    /// Only its objects and kinds.
    Level known_;
};

} // namespace leapwright
