#include "core/elements/pickup.hpp"
#include "core/elements/properties.hpp"

namespace leapwright {

Kind keyKind() {
    return {.name = "key",
            .title = "Key",
            .group = "Progress",
            .help = "Taken like a coin. It opens the doors and portals that link to it.",
            .isPoint = true,
            .size = {20, 20},
            .build =
                [](const Object& object, std::vector<Piece>& pieces) {
                    static const auto rule = std::make_shared<PickupRule>("key", Progress::Effect::Key);
                    pieces.push_back(pieceOf(object, Body::None, rule));
                },
            .appear = PickupRule::appear};
}

} // namespace leapwright
