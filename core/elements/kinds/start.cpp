#include "core/elements/kind.hpp"

namespace leapwright {

Kind startKind() {
    return {.name = "start",
            .title = "Start",
            .group = "Basics",
            .help = "Where the player's centre begins.",
            .isPoint = true,
            .size = {24, 32},
            .single = true};
}

} // namespace leapwright
