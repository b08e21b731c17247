#include "core/elements/properties.hpp"

namespace leapwright {

Kind decorationKind() {
    Kind kind{.name = "decoration",
              .title = "Decoration",
              .group = "World",
              .help = "Scenery that plays no part.",
              .size = {32, 32},
              .properties = {choiceProperty(
                  "look", "Look", {"bush", "mushroom", "flower", "rock", "tree", "cloud", "fence"}, "What it shows.")}};
    for (const std::string& look : kind.properties.front().choices) {
        kind.variants.push_back({static_cast<char>(look.front() - 'a' + 'A') + look.substr(1), {{"look", look}}});
    }
    return kind;
}

} // namespace leapwright
