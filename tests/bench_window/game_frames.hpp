#pragma once

#include "tests/bench_window/frame_times.hpp"

#include <filesystem>

namespace leapwright::bench {

/// The game's window on a level, which the replay beside it plays.
FrameTimes timeGame(const std::filesystem::path& levelFile, const Options& options);

} // namespace leapwright::bench
