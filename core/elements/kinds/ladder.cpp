#include "core/elements/properties.hpp"
#include "core/elements/rule.hpp"

namespace leapwright {
namespace {

class LadderRule final : public Rule {
public:
    void act(const Piece& piece, Encounter& encounter) const override {
        encounter.player.medium.ladder |=
            piece.extent.grown(Vec2{0, encounter.physics.halfSize.y}).contains(encounter.player.position);
    }

    void assume(const Piece& piece, std::vector<Assumption>& assumptions) const override {
        assumptions.push_back({Assumption::Type::Climbs, piece.extent});
    }
};

} // namespace

Kind ladderKind() {
    return {.name = "ladder",
            .title = "Ladder",
            .group = "Ground",
            .help = "Up and Down climb it, Jump lets go, and its top can be stood on.",
            .size = {32, 128},
            .build = [](const Object& object, std::vector<Piece>& pieces) {
                static const auto rule = std::make_shared<LadderRule>();
                pieces.push_back(pieceOf(object, Body::DropThrough, rule));
            }};
}

} // namespace leapwright
