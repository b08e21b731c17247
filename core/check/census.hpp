#pragma once

#include "core/check/check.hpp"
#include "core/check/meter.hpp"

namespace leapwright {

/// What the checker needs to know of a whole level before it begins.
struct Census {
    /// By id, all unknown.
    std::vector<Target> targets;
    std::vector<Object> goals;
    /// No goal finishes without all coins.
    bool needsAllCoins = true;
    /// An object of a kind that this version does not know, which might do anything.
    std::optional<ObjectId> stranger;

    /// The most that belts and boosts do to the sideways speed.
    double fastestBelt = 0;
    double fastestBoost = 0;
    double longestLock = 0;
    /// In seconds; 0 if nothing is on the clock.
    double longestPeriod = 0;
    /// Nothing but the player's own state decides what it can do next.
    bool isPlain = true;
    /// No floor or boost gives the player a sideways speed that lasts.
    bool isFirm = true;
    /// Down does something somewhere.
    bool hasWaysDown = false;
};

/// Calls `visit` for each object, and for each shape that tiles stand for.
template <class Visit>
void forEachThing(const World& world, Visit&& visit) {
    world.level().objects.forEach(visit);
    world.forEachTileShape(std::ref(visit));
}

Census takeCensus(const World& world, const Meter& meter);

} // namespace leapwright
