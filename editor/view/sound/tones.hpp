#pragma once

#include "editor/view/sound/sound.hpp"

#include <vector>

namespace leapwright {

enum class Wave : std::uint8_t { Sine, Triangle, Reed, Noise };

/// One note that is struck and dies away. Times are in seconds.
struct SynthTone {
    Wave wave = Wave::Sine;
    double delay = 0;
    double duration = 0;
    /// The pitch glides between these, in hertz. For noise it is the brightness.
    double from = 440;
    double to = 440;
    double gain = 0;
};

std::vector<SynthTone> tonesOf(Sound sound);

inline constexpr double musicBarSeconds = 2.4;
/// The music repeats after some bars.
std::vector<SynthTone> tonesOfBar(std::int64_t bar);

} // namespace leapwright
