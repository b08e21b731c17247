#pragma once

#include "core/elements/properties.hpp"
#include "core/elements/rule.hpp"

namespace leapwright {

inline void addSightProperties(std::vector<Property>& properties, double range, double halfAngle) {
    properties.push_back(numberProperty("range", "Range", range, "px", 0, 4096, "How far it sees."));
    properties.push_back(numberProperty("half_angle", "Half-angle", halfAngle, "°", 0, 180,
                                        "How far to each side of straight ahead it sees."));
}

/// What guards and cameras share: being seen loses, and so does coming too near.
class WatcherRule : public Rule {
public:
    virtual Sight sightAt(const Moment& moment) const = 0;
    virtual double period() const = 0;

    void act(const Piece& piece, Encounter& encounter) const final {
        const Sight sight = sightAt(encounter.moment);
        if (length(encounter.player.position - sight.eye) < touchDistance_ || encounter.isSeenBy(sight)) {
            encounter.kill(piece, kind_);
        }
    }

    void assume(const Piece& piece, std::vector<Assumption>& assumptions) const final {
        assumptions.push_back({.type = Assumption::Type::MayKill, .box = piece.extent, .seconds = period()});
    }

    /// How far from its eye it can catch the player.
    double reach() const { return std::max(range_, touchDistance_); }

protected:
    WatcherRule(const Object& object, std::string_view kind, double touchDistance)
        : kind_(kind), touchDistance_(touchDistance), range_(numberOf(object, "range")),
          halfAngle_(numberOf(object, "half_angle")) {}

    Sight sightFrom(Vec2 eye, double angle, double shareOfRange = 1) const {
        return {eye, angle, halfAngle_, range_ * shareOfRange};
    }

private:
    std::string_view kind_;
    double touchDistance_;
    double range_;
    double halfAngle_;
};

} // namespace leapwright
