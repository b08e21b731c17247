#include "core/elements/hazard.hpp"

namespace leapwright {

Kind spikesKind() {
    return {.name = "spikes",
            .title = "Spikes",
            .group = "Danger",
            .help = "A box that kills.",
            .size = {64, 16},
            .properties = {lenienceProperty(0)},
            .build = [](const Object& object, std::vector<Piece>& pieces) {
                static const auto rule = std::make_shared<HazardRule>("spikes");
                pieces.push_back({.id = object.id, .extent = deadlyPartOf(object), .rule = rule});
            }};
}

} // namespace leapwright
