#include "core/elements/kind.hpp"

namespace leapwright {

Kind signKind() {
    return {.name = "sign",
            .title = "Sign",
            .group = "World",
            .help = "Shows its text when the player is near.",
            .size = {32, 32},
            .properties = {
                {.name = "text", .title = "Text", .type = PropertyType::Text, .initial = "", .help = "What it says."}}};
}

} // namespace leapwright
