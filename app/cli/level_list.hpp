#pragma once

#include "app/cli/level_input.hpp"

namespace leapwright::cli {

/// The files that paths stand for: a file itself, the levels of a pack, or those in and below a folder, by name.
Result<std::vector<LevelSource>> levelsIn(std::span<const std::string> paths, const std::string& levelName);

} // namespace leapwright::cli
