#pragma once

#include "core/formats/format.hpp"
#include "core/formats/tiled/syntax/document.hpp"

// Tiled draws objects as grey outlines. So a level made here gets an image layer with a picture of its platforms,
// coins and the like, which an import leaves out again.

namespace leapwright {

/// Adds the layer beneath the map's first objects, and its picture to `companions`. A level with no such objects gets
/// none, and nor does one that is too large for a picture.
void addPictureOfObjects(const Level& level, const std::filesystem::path& file, TiledDocument& map,
                         std::vector<Companion>& companions);

bool isPictureOfObjects(const Record& layerKeys);

} // namespace leapwright
