#pragma once

#include "core/movement/tuning.hpp"

namespace leapwright {

/// A figure of the held jump that a designer may ask for in place of the values behind it.
enum class Term : std::uint8_t {
    /// In pixels, from standing. Changes jump and gravity together, which keeps the time to the apex.
    Height,
    /// The same for a jump at top speed.
    RunningHeight,
    /// In seconds, to the nearest tick. Changes jump and gravity, and keeps the height.
    TimeToApex,
    /// In pixels, at top speed. Changes the speed.
    Length,
};

struct Solution {
    Tuning tuning;
    /// What that tuning measures.
    double value = 0;
    /// Within 0.01 px, or on the nearest tick. If not, `tuning` is the nearest that was found.
    bool met = false;
};

/// Searches the ticked rules for the values that give the figure, with as few decimals as will do. Takes a bounded
/// time.
Solution solve(const Tuning& tuning, Term term, double wanted);

} // namespace leapwright
