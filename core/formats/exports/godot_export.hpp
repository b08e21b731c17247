#pragma once

#include "core/formats/format.hpp"

namespace leapwright {

/// A scene of collision shapes and markers, in nodes that Godot 3 and 4 have in common.
Result<Export> writeGodotScene(const Level& level, const std::filesystem::path& file);

} // namespace leapwright
