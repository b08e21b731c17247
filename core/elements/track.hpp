#pragma once

#include "core/elements/kind.hpp"

namespace leapwright {

/// The place of `seconds` in a cycle, from 0 up to `period`.
double inCycle(double seconds, double period);

/// A journey along waypoints, as a function of the clock.
class Track {
public:
    /// The rows that a kind needs in order to have one.
    static std::vector<Property> properties(Vec2 waypoint, double speed, double wait);

    static Appearance appear(const Object& object, const Moment& moment);

    explicit Track(const Object& object);

    struct Place {
        /// From the object's own place.
        Vec2 offset;
        /// The way that it last went sideways, and for how many seconds.
        int facing = 1;
        double sinceTurn = 0;
        /// Counts the jumps back to the beginning, for a track that restarts.
        double restarts = 0;
    };

    Place at(double seconds) const;
    double period() const { return period_; }
    double speed() const { return speed_; }

    /// Boxes that together cover `box` wherever it goes, and little else.
    std::vector<Box> coverOf(const Box& box) const;
    Box extentOf(const Box& box) const;

private:
    struct Leg {
        Vec2 from;
        Vec2 to;
        /// It waits at `from` first.
        double begins = 0;
        double travel = 0;
        int facing = 1;
        double turned = 0;
    };

    void noteTurns();

    std::vector<Leg> legs_;
    double speed_;
    double wait_;
    double phase_;
    double period_ = 0;
    bool restarts_;
};

} // namespace leapwright
