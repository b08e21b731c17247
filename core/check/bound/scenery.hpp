#pragma once

#include "core/check/bound/patch.hpp"
#include "core/elements/assumption.hpp"
#include "core/movement/obstacle.hpp"
#include "core/play/world.hpp"

#include <set>

namespace leapwright {

/// Something that stops the player's centre.
struct Barrier {
    Patch faces;
    /// The faces less the skin.
    Patch inside;
    bool oneWay = false;
    /// Otherwise it may be air.
    bool sure = true;
    /// It can be slid down and jumped from.
    bool gripping = false;
    bool belt = false;
    double lenience = 0;
};

/// A place where a rule acts on the player.
struct Zone {
    /// Where the centre is when it does.
    Patch area;
    ObjectId id = 0;
    Assumption assumption;
};

inline bool endsTheRun(const Zone& zone) {
    return zone.assumption.type == Assumption::Type::Kills ||
           (zone.assumption.type == Assumption::Type::Goal && !zone.assumption.needsAllCoins);
}

/// Whether a centre somewhere in `where` is near enough to a pickup.
inline bool takes(const Physics& physics, const Patch& where, const Zone& pickup) {
    const Vec2 place = pickup.assumption.box.corner();
    return length(where.box().nearestTo(place) - place) <= physics.coinRadius + skin;
}

/// The keys that the player may hold.
using KeyRing = std::set<ObjectId>;

/// One area of the level as the bound sees it, at every moment at once.
class Scenery {
public:
    Scenery(const World& world, const KeyRing& keys) : world_(world), keys_(keys) {}

    /// Gathers all that a centre in `area` can meet.
    void gather(const Patch& area);
    bool covers(const Patch& area) const { return area_.contains(area); }

    std::vector<Barrier> barriers;
    std::vector<Zone> zones;
    std::vector<Surface> slopes;
    /// The keys that something gathered so far was locked for lack of.
    KeyRing missedKeys;

private:
    void addSurface(const Surface& surface, bool sure);
    void addAssumption(ObjectId id, Assumption assumption, Vec2 shift);
    Patch areaOf(const Assumption& assumption) const;

    const World& world_;
    const KeyRing& keys_;
    Patch area_{{0, -1}, {0, -1}};
    std::vector<Assumption> assumptions_;
};

} // namespace leapwright
