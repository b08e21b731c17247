#pragma once

#include "core/formats/format.hpp"

namespace leapwright {

/// A module that returns the same data as the export for a game, for Lua 5.1 and later.
Result<Export> writeLuaTable(const Level& level, const std::filesystem::path& file);

} // namespace leapwright
