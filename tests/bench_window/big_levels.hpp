#pragma once

#include "core/level/level.hpp"

namespace leapwright::bench {

/// Platforms, coins, spikes and bushes on a square field, with a start on a long floor in its middle.
Level manyObjects(unsigned seed, int count);
/// Caves in the built-in terrain, or in a tileset whose sheet is written to `sheet`.
Level manyTiles(unsigned seed, int side, const std::filesystem::path& sheet = {});
/// Trail, with lifts, saws, guards and timed blocks far below it.
Level manyMovers(unsigned seed, int count);

} // namespace leapwright::bench
