#include "core/elements/properties.hpp"
#include "core/elements/rule.hpp"
#include "core/movement/steering.hpp"

namespace leapwright {
namespace {

class BoostRule final : public Rule {
public:
    explicit BoostRule(const Object& object)
        : velocity_(directionOf(numberOf(object, "angle")) * numberOf(object, "speed")),
          lock_(numberOf(object, "lock")) {}

    void act(const Piece& piece, Encounter& encounter) const override {
        if (!piece.extent.overlaps(Box::around(encounter.player.position, encounter.physics.halfSize))) {
            return;
        }
        Player& player = encounter.player;
        if (!encounter.touchedBefore(piece.extent)) {
            encounter.use(piece, "boost");
        }
        fling(player, {velocity_.x != 0 ? velocity_.x : player.velocity.x, velocity_.y});
        if (velocity_.x != 0) {
            player.steerLockTicks = encounter.physics.ticksIn(lock_);
        }
    }

    void assume(const Piece& piece, std::vector<Assumption>& assumptions) const override {
        assumptions.push_back({.type = Assumption::Type::Flings,
                               .box = piece.extent,
                               .body = Body::None,
                               .velocity = velocity_,
                               .seconds = velocity_.x != 0 ? lock_ : 0});
    }

private:
    Vec2 velocity_;
    double lock_;
};

} // namespace

Kind boostKind() {
    return {.name = "boost",
            .title = "Boost",
            .group = "Ground",
            .help =
                "Sets the speed of a player who touches it. One that points straight up or down leaves steering free.",
            .size = {24, 24},
            .properties = {numberProperty("angle", "Angle", -90, "°", -360, 360,
                                          "Where it points: 0 is right, 90 down and -90 up."),
                           numberProperty("speed", "Speed", 323.35, "px/s", 1, 10000, "The speed that it gives."),
                           numberProperty("lock", "Steering lock", 0.25, "s", 0, 2,
                                          "How long its sideways speed cannot be steered against.")},
            .build = [](const Object& object, std::vector<Piece>& pieces) {
                pieces.push_back(pieceOf(object, Body::None, std::make_shared<BoostRule>(object)));
            }};
}

} // namespace leapwright
