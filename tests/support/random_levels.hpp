#pragma once

#include "core/check/search/dice.hpp"
#include "core/level/level.hpp"
#include "core/play/replay.hpp"

// Inputs for property tests. Each depends on nothing but the dice, so that a seed names a case on any machine.

namespace leapwright::test {

/// A preset, with any of wall jumps, dashes, air jumps and the other options thrown in.
Tuning randomTuning(Dice& dice);

/// A small level in a random tuning, with a start, a goal, coins, platforms, and `elements` more objects of any kinds.
Level randomLevel(Dice& dice, int elements);

/// Ground with gaps and steps, and scattered platforms and coins, of which some are out of reach: `screens` of 1280 px.
Level scatteredLevel(Dice& dice, int screens);

/// Holds of random keys, long enough to get about.
Replay randomKeys(Dice& dice, std::int64_t ticks);

} // namespace leapwright::test
