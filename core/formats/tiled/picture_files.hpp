#pragma once

#include "core/data/value.hpp"
#include "core/level/image_file.hpp"

#include <span>

namespace leapwright {

/// The picture that a tileset, tile or image layer names. Its path is relative to `map`.
ImageFile imageIn(const Record& keys, const std::filesystem::path& map);
void setImage(Record& keys, const ImageFile& image, const std::filesystem::path& map);

/// Takes the size from the picture's file if the keys do not give it.
Record withPictureSize(Record keys, const std::filesystem::path& map);

} // namespace leapwright
