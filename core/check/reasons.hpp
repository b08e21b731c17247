#pragma once

#include "core/check/bound/bound.hpp"
#include "core/check/bound/impulse.hpp"

namespace leapwright {

/// Says why something that a bound leaves out is out of reach, in terms that a designer can act on.
class Reasons {
public:
    Reasons(const World& world, const Census& census, const Bound& bound);

    /// `box` is the thing's own, and `area` where the centre must be to get it.
    std::string why(const Box& box, const Patch& area);

private:
    struct Floor {
        NodeIndex id;
        Box extent;
    };

    std::optional<Patch> ledgeUnder(const Patch& area);
    bool isReached(const Patch& ledge) const;
    /// The floor in reach from which a jump falls least short of `area`.
    std::optional<Patch> bestFloorFor(const Patch& area);
    /// How far sideways a jump can be while it is at least `rise` above its floor.
    double carryAt(double rise);
    /// By how much a jump from `from` misses `to`; 0 if only something in between could stop it.
    double shortfall(const Patch& from, const Patch& to);
    /// The ledge out of reach that is easiest to get to from `floor`, of those that lead on toward `area`.
    std::optional<Patch> nextLedge(const Patch& floor, const Patch& area);
    std::string missedJump(const Patch& floor, const Patch& wanted, bool isLedge);
    std::string obstacleBetween(const Patch& floor, const Patch& area);
    std::optional<std::string> lockNear(const Patch& area) const;

    const World& world_;
    const Bound& bound_;
    Launcher launcher_;
    KeyRing noKeys_;
    Scenery scenery_;
    SpatialIndex<Floor> floors_;
    double apex_ = 0;
    /// For a floor's end and a direction; many things out of reach share one.
    std::map<std::tuple<Range, Range, bool>, std::optional<Patch>> nextLedges_;
};

} // namespace leapwright
