#include "core/elements/properties.hpp"
#include "core/elements/rule.hpp"

namespace leapwright {
namespace {

class WaterRule final : public Rule {
public:
    explicit WaterRule(const Object& object)
        : buoyancy_(static_cast<float>(numberOf(object, "buoyancy"))),
          pace_(static_cast<float>(numberOf(object, "pace"))) {}

    void act(const Piece& piece, Encounter& encounter) const override {
        if (piece.extent.contains(encounter.player.position)) {
            encounter.enterWater(piece, buoyancy_, pace_);
        }
    }

    void assume(const Piece& piece, std::vector<Assumption>& assumptions) const override {
        assumptions.push_back({Assumption::Type::Swims, piece.extent});
    }

private:
    float buoyancy_;
    float pace_;
};

} // namespace

Kind waterKind() {
    return {
        .name = "water",
        .title = "Water",
        .group = "Ground",
        .help = "Slows and buoys a player whose centre is in it. Jump swims up and Down dives.",
        .size = {160, 96},
        .properties = {numberProperty("buoyancy", "Buoyancy", 0.6, "×", 0, 3,
                                      "The share of gravity that it cancels; above 1 the player floats up."),
                       numberProperty("pace", "Pace", 0.55, "×", 0.05, 0.99, "The share of all speed that is left.")},
        .build = [](const Object& object, std::vector<Piece>& pieces) {
            pieces.push_back(pieceOf(object, Body::None, std::make_shared<WaterRule>(object)));
        }};
}

} // namespace leapwright
