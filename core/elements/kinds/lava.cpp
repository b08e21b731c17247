#include "core/elements/hazard.hpp"

namespace leapwright {

Kind lavaKind() {
    return {.name = "lava",
            .title = "Lava",
            .group = "Danger",
            .help = "A box that kills.",
            .size = {96, 24},
            .properties = {lenienceProperty(1)},
            .build = [](const Object& object, std::vector<Piece>& pieces) {
                static const auto rule = std::make_shared<HazardRule>("lava");
                pieces.push_back({.id = object.id, .extent = deadlyPartOf(object), .rule = rule});
            }};
}

} // namespace leapwright
