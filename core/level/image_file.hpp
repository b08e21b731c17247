#pragma once

#include "core/geometry/vec2.hpp"

#include <filesystem>
#include <string>

namespace leapwright {

/// A picture that a level refers to. It need not exist.
struct ImageFile {
    /// Absolute while in memory, so that Save As and undo cannot break it; files hold it relative to themselves.
    std::filesystem::path path;
    /// In pixels; zero if not known.
    Vec2 size;
    /// "#rrggbb" to be drawn as transparent, or empty.
    std::string colourKey;

    bool empty() const { return path.empty(); }
    bool operator==(const ImageFile&) const = default;
};

} // namespace leapwright
