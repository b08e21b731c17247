#pragma once

#include "core/check/check.hpp"

#include <array>

namespace leapwright {

/// A verdict on a coin, a key or a goal, at its place.
struct Mark {
    ObjectId id = 0;
    /// A point for a coin or a key.
    Box extent;
    Verdict verdict = Verdict::Unknown;
};

/// A report arranged for drawing, so that a frame costs the same in a level of any size and at any zoom.
class Marks {
public:
    Marks(const World& world, const Report& report);

    /// Where several lie within about `spacing` of each other, may visit only the worst of them.
    void forEach(const Box& area, double spacing, const std::function<void(const Mark&)>& visit) const;
    void forEachReached(const Box& area, const std::function<void(const Box&)>& visit) const;

    /// Of the coins and keys.
    int count(Verdict verdict) const { return counts_[static_cast<std::size_t>(verdict)]; }

private:
    struct Patch {
        ObjectId id = 0;
        Box extent;
    };

    /// All of the marks, then ever fewer.
    std::vector<SpatialIndex<Mark>> tiers_;
    SpatialIndex<Patch> reach_;
    std::array<int, 3> counts_{};
};

} // namespace leapwright
