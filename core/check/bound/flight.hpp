#pragma once

#include "core/check/bound/impulse.hpp"
#include "core/check/bound/lanes.hpp"
#include "core/check/bound/scenery.hpp"

namespace leapwright {

/// Hears of all that a flight comes to. `tick` counts from the launch.
class FlightListener {
public:
    /// Another launch becomes possible in `where`.
    virtual void reach(const Launch& launch, const Patch& where, int tick) = 0;
    virtual void touch(const Zone& zone, const Patch& where, const Stride& stride, int tick) = 0;
    virtual void touch(const Surface& slope, const Patch& where, const Stride& stride, int tick) = 0;
    /// It may take out what it has no more use for.
    virtual void pass(Cloud& cloud, int tick) = 0;
    virtual void mayDie() = 0;

protected:
    ~FlightListener() = default;
};

enum class Detail : std::uint8_t {
    Coarse,
    Fine,
    /// Fine, and each place keeps its velocity.
    ByVelocity,
};

/// Follows everywhere that the player may be, tick by tick, from a launch until all of it has landed, bumped or died.
class Flight {
public:
    Flight(const World& world, Launcher& launcher, Scenery& scenery, FlightListener& listener, Meter& meter,
           Detail detail)
        : world_(world), physics_(world.physics()), launcher_(launcher), scenery_(scenery), listener_(listener),
          meter_(meter), detail_(detail), waste_(detail == Detail::Coarse ? 256 : 4),
          mostPatches_(detail == Detail::Coarse ? 12 : 48) {}

    void fly(const Launch& launch, Cloud from);

private:
    void follow(Trajectory& trajectory, Cloud& cloud, int firstTick);
    void followByVelocity(Trajectory& trajectory, const Cloud& from, int firstTick);
    void advanceLane(Trajectory& trajectory, int step, Lanes::Lane& lane, Lanes& lanes);
    bool canAfford(const Cloud& cloud);
    /// All that comes after the sideways move.
    void finishTick(Cloud& cloud, bool isCoyoteTime);
    void lookAhead(Trajectory& trajectory, const Cloud& cloud, int step);
    /// With `halted`, what is stopped goes there, in place of being marked.
    void moveSideways(Cloud& cloud, Cloud* halted = nullptr);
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
    Detail detail_;
    /// How much area, in square pixels, may be added to join two patches.
    double waste_;
    std::size_t mostPatches_;

    Launch launch_;
    Stride stride_;
    int tick_ = 0;
    Cloud spare_;
    /// By tick, the jumps in coyote time that are still to be followed.
    std::map<int, Cloud> lateJumps_;
};

} // namespace leapwright
