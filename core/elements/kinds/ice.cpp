#include "core/elements/properties.hpp"

namespace leapwright {

Kind iceKind() {
    return {.name = "ice",
            .title = "Ice",
            .group = "Ground",
            .help = "A solid box on which speed changes slowly or, with a grip above 1, fast.",
            .size = {128, 32},
            .properties = {numberProperty("grip", "Grip", 0.12, "×", 0.01, 10,
                                          "Multiplies acceleration, braking and turning on it.")},
            .build = [](const Object& object, std::vector<Piece>& pieces) {
                pieces.push_back(pieceOf(object, Body::Solid));
                pieces.back().footing.grip = static_cast<float>(numberOf(object, "grip"));
            }};
}

} // namespace leapwright
