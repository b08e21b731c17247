#pragma once

#include "core/check/search/dice.hpp"
#include "core/check/search/hops.hpp"
#include "core/check/search/plan.hpp"

namespace leapwright {

/// Makes up plans for a hop: the plain ones first, then ever odder ones.
class Planner {
public:
    Planner(const Physics& physics, const Census& census, const Bound& bound, Dice& dice);

    /// `tries` is how often the hop has failed.
    Plan plan(const Bound::Node& from, const Hop& hop, int tries);
    /// Fits the plan's approach to the place where it really begins.
    void beginAt(Plan& plan, const Bound::Node& from, const Player& player, int tries);
    /// The same plan with one thing changed a little.
    Plan varied(Plan plan);

    bool hasInertia() const { return brakingSeconds_ > 0; }

private:
    void chooseAim(Plan& plan, const Bound::Node& from, const Hop& hop);
    void chooseTakeOff(Plan& plan, const Bound::Node& from, const Hop& hop, double ticks);
    void chooseJump(Plan& plan, const Bound::Node& from, const Hop& hop, double ticks);
    void chooseAirMoves(Plan& plan, const Hop& hop, double ticks);
    void chooseSwerves(Plan& plan, const Bound::Node& from, const Hop& hop);
    /// A chance that starts at nothing and nears `most` as the tries go by.
    bool dares(double most) { return dice_.chance(most * boldness_); }

    const Physics& physics_;
    const Census& census_;
    const Bound& bound_;
    Dice& dice_;
    double stride_;
    double brakingSeconds_ = 0;
    bool holdingMatters_;
    double boldness_ = 0;
};

} // namespace leapwright
