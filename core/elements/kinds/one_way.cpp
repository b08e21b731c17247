#include "core/elements/properties.hpp"

namespace leapwright {

Kind oneWayKind() {
    return {.name = "one_way",
            .title = "One-way platform",
            .group = "Ground",
            .help = "Holds the player up, and lets it pass from below and from the sides.",
            .size = {96, 8},
            .properties = {flagProperty("drop_through", "Drop through", false, "Holding Down falls through it.")},
            .build = [](const Object& object, std::vector<Piece>& pieces) {
                pieces.push_back(
                    pieceOf(object, valueOf(object, "drop_through").flag() ? Body::DropThrough : Body::OneWay));
            }};
}

} // namespace leapwright
