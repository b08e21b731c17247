#include "core/elements/properties.hpp"

namespace leapwright {

Kind slopeKind() {
    return {.name = "slope",
            .title = "Slope",
            .group = "Ground",
            .help = "Solid below its diagonal. One more than twice as high as wide can be stood on but not walked up.",
            .size = {64, 32},
            .properties = {choiceProperty("rises", "Rises to the", {"right", "left"}, "The side of its high end.")},
            .variants = {{"Slope up", {{"rises", "right"}}}, {"Slope down", {{"rises", "left"}}}},
            .build = [](const Object& object, std::vector<Piece>& pieces) {
                const Body slope = valueOf(object, "rises").text() == "left" ? Body::SlopeDown : Body::SlopeUp;
                pieces.push_back(pieceOf(object, object.box.width > 0 && object.box.height > 0 ? slope : Body::Solid));
            }};
}

} // namespace leapwright
