#pragma once

#include "core/formats/tiled/syntax/document.hpp"

namespace leapwright {

/// `file` holds the level, and is for messages; paths stay relative to the project.
Result<TiledDocument> tiledMapOfLdtk(const Record& level, const Record& project, const std::filesystem::path& file,
                                     std::vector<std::string>& warnings);

} // namespace leapwright
