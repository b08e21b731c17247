#pragma once

#include "core/check/bound/impulse.hpp"
#include "core/check/bound/scenery.hpp"

namespace leapwright {

/// Hears of all that a flight comes to. `tick` counts from the launch.
class FlightListener {
public:
    /// Another launch becomes possible in `where`.
    virtual void reach(const Launch& launch, const Patch& where, int tick) = 0;
    virtual void touch(const Zone& zone, const Patch& where, const Stride& stride, int tick) = 0;
    virtual void touch(const Surface& slope, const Patch& where, const Stride& stride, int tick) = 0;
    virtual void pass(const Cloud& cloud) = 0;
    virtual void mayDie() = 0;

protected:
    ~FlightListener() = default;
};

/// Follows everywhere that the player may be, tick by tick, from a launch until all of it has landed, bumped or died.
class Flight {
public:
    Flight(const World& world, Launcher& launcher, Scenery& scenery, FlightListener& listener, Meter& meter, bool fine)
        : world_(world), physics_(world.physics()), launcher_(launcher), scenery_(scenery), listener_(listener),
          meter_(meter), waste_(fine ? 4 : 256), mostPatches_(fine ? 48 : 12) {}

    void fly(const Launch& launch, Cloud from);

private:
    void follow(Trajectory& trajectory, Cloud& cloud, int firstTick);
    void lookAhead(Trajectory& trajectory, const Cloud& cloud, int step);
    void moveSideways(Cloud& cloud);
    void moveVertically(Cloud& cloud);
    void touchThings(const Patch& ends, const Patch& passed);
    void dropTheDead(Cloud& cloud);
    void offerAirMoves(const Cloud& cloud);
    void offerWalls(const Cloud& cloud);
    void crossEdges(Cloud& cloud, bool isFalling);
    Launch next(Launch::Type type) const;

    const World& world_;
    const Physics& physics_;
    Launcher& launcher_;
    Scenery& scenery_;
    FlightListener& listener_;
    Meter& meter_;
    /// How much area, in square pixels, may be added to join two patches.
    double waste_;
    std::size_t mostPatches_;

    Launch launch_;
    Stride stride_;
    int tick_ = 0;
    Cloud spare_;
    /// Jumps in coyote time that are still to be followed.
    std::vector<std::pair<int, Cloud>> lateJumps_;
};

} // namespace leapwright
