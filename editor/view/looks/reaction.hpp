#pragma once

#include "editor/view/sound/sound.hpp"

#include <QRgb>

#include <optional>
#include <string_view>

namespace leapwright::render {

/// A handful of particles. Lengths are for a player 32 pixels tall.
struct Burst {
    int count = 0;
    /// Transparent for confetti of many colours.
    QRgb colour = 0;
    bool sparkles = false;
    double speed = 0;
    /// In degrees, -90 being up.
    double angle = -90;
    double spread = 180;
    double size = 3;
    double life = 0.4;
    double gravity = 0;
};

/// What is heard and seen when the player uses an object. Its sound is also that of a death by it.
struct Reaction {
    std::optional<Sound> sound;
    /// Sparkles come from the object, and anything else from the player's feet.
    Burst burst;
    /// How much taller the hero gets for a moment.
    double stretch = 0;
};

/// That of the kind's look; nothing if it has none.
Reaction reactionTo(std::string_view kind);

} // namespace leapwright::render
