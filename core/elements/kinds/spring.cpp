#include "core/elements/properties.hpp"
#include "core/elements/rule.hpp"
#include "core/movement/steering.hpp"

namespace leapwright {
namespace {

class SpringRule final : public Rule {
public:
    explicit SpringRule(double speed) : speed_(speed) {}

    void act(const Piece& piece, Encounter& encounter) const override {
        if (encounter.standsOn(piece.extent)) {
            fling(encounter.player, {encounter.player.velocity.x, -speed_});
            encounter.use(piece, "spring");
        }
    }

    void assume(const Piece& piece, std::vector<Assumption>& assumptions) const override {
        const Box& box = piece.extent;
        assumptions.push_back(
            {.type = Assumption::Type::Flings, .box = {box.x, box.y, box.width, 0}, .velocity = {0, -speed_}});
    }

private:
    double speed_;
};

} // namespace

Kind springKind() {
    return {.name = "spring",
            .title = "Spring",
            .group = "Ground",
            .help = "A solid box that throws up a player who stands on it.",
            .size = {32, 16},
            .properties = {numberProperty("speed", "Speed", 700, "px/s", 1, 10000, "The upward speed that it gives.")},
            .build = [](const Object& object, std::vector<Piece>& pieces) {
                pieces.push_back(pieceOf(object, Body::Solid, std::make_shared<SpringRule>(numberOf(object, "speed"))));
            }};
}

} // namespace leapwright
