#pragma once

#include "core/geometry/vec2.hpp"

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>

namespace leapwright {

/// In pixels, from the header of a PNG, JPEG, BMP or GIF file.
std::optional<Vec2> sizeOfPicture(const std::filesystem::path& file);

/// Four bytes a pixel, row by row.
std::string pngOf(std::span<const std::uint8_t> rgba, int width, int height);

} // namespace leapwright
