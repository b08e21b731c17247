#include "core/elements/pickup.hpp"
#include "core/elements/properties.hpp"

namespace leapwright {

Kind coinKind() {
    return {.name = "coin",
            .title = "Coin",
            .group = "Basics",
            .help = "Taken when the player comes within the coin radius.",
            .isPoint = true,
            .size = {20, 20},
            .build =
                [](const Object& object, std::vector<Piece>& pieces) {
                    static const auto rule = std::make_shared<PickupRule>("coin", Progress::Effect::Coin);
                    pieces.push_back(pieceOf(object, Body::None, rule));
                },
            .appear = PickupRule::appear};
}

} // namespace leapwright
