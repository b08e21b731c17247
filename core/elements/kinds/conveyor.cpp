#include "core/elements/properties.hpp"

namespace leapwright {

Kind conveyorKind() {
    return {.name = "conveyor",
            .title = "Conveyor",
            .group = "Ground",
            .help = "A solid box whose top carries the player, who leaves it with that speed added.",
            .size = {128, 24},
            .properties = {numberProperty("speed", "Speed", 133, "px/s", -2000, 2000,
                                          "To the right; a negative speed carries to the left.")},
            .build = [](const Object& object, std::vector<Piece>& pieces) {
                pieces.push_back(pieceOf(object, Body::Solid));
                pieces.back().footing.belt = static_cast<float>(numberOf(object, "speed"));
            }};
}

} // namespace leapwright
