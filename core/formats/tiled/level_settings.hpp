#pragma once

#include "core/formats/error.hpp"
#include "core/level/level.hpp"

namespace leapwright {

// All of a level but its layers, tilesets and objects travels in properties of the map, each named and spelt as in a
// level file, and is read and written by that file's code. The tuning has a property for each value.

/// Leaves out what `plain`, the level that the map would give without them, has anyway.
Result<List> settingEntriesOf(const Level& level, const Level& plain, const std::filesystem::path& file);

/// The level that a map gives if its properties say nothing, but for its bounds.
Level plainLevelOf(const Record& map, const std::filesystem::path& file);
/// The colour that a level with the built-in sky has behind it in Tiled.
inline constexpr std::string_view skyInTiled = "#9fd6f2";

/// `plain` with what our properties of its map say.
Result<Level> withSettings(Level plain, const Record& ours, const std::filesystem::path& file);
bool statesTuning(const Record& ours);

} // namespace leapwright
