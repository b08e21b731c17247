#pragma once

#include "core/elements/properties.hpp"
#include "core/elements/rule.hpp"

namespace leapwright {

inline Property lenienceProperty(double initial) {
    return numberProperty("lenience", "Lenience", initial, "px", 0, 64, "How far the player may overlap it unharmed.");
}

/// The part of a hazard that kills; its middle always does.
inline Box deadlyPartOf(const Object& object) {
    const Box box = uprightBoxOf(object);
    const double lenience = numberOf(object, "lenience");
    return box.grown(-Vec2{std::min(lenience, box.width / 2), std::min(lenience, box.height / 2)});
}

/// What spikes and lava share.
class HazardRule final : public Rule {
public:
    explicit HazardRule(std::string_view kind) : kind_(kind) {}

    void act(const Piece& piece, Encounter& encounter) const override {
        if (encounter.touches(piece.extent)) {
            encounter.kill(piece, kind_);
        }
    }

    void assume(const Piece& piece, std::vector<Assumption>& assumptions) const override {
        assumptions.push_back({Assumption::Type::Kills, piece.extent});
    }

private:
    std::string_view kind_;
};

} // namespace leapwright
