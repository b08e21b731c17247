#pragma once

#include "core/elements/kind.hpp"
#include "core/elements/rule.hpp"

namespace leapwright {

/// What coins and keys share.
class PickupRule final : public Rule {
public:
    PickupRule(std::string_view kind, Progress::Effect effect) : kind_(kind), effect_(effect) {}

    void act(const Piece& piece, Encounter& encounter) const override {
        if (encounter.comesNear(piece.extent.centre(), encounter.physics.coinRadius) &&
            encounter.moment.markOf(piece.id) == nullptr) {
            encounter.mark({piece.id, encounter.clock(), effect_});
            encounter.use(piece, kind_);
        }
    }

    void assume(const Piece& piece, std::vector<Assumption>& assumptions) const override {
        assumptions.push_back({Assumption::Type::Pickup, Box::around(piece.extent.centre(), {})});
    }

    static Appearance appear(const Object& object, const Moment& moment) {
        return {.box = object.box, .present = moment.markOf(object.id) == nullptr};
    }

private:
    std::string_view kind_;
    Progress::Effect effect_;
};

} // namespace leapwright
