#pragma once

#include "core/formats/tiled/syntax/document.hpp"

#include <set>

namespace leapwright {

Result<TiledDocument> parseTiledXml(std::string bytes, const std::filesystem::path& file);

/// Adds a sentence to `losses` for each thing that XML cannot hold.
std::string tiledXmlOf(const TiledDocument& map, std::set<std::string>& losses);

/// Whether XML can hold the text: it has no way to write most control characters.
bool fitsXml(std::string_view text);

} // namespace leapwright
