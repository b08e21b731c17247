#pragma once

#include "core/formats/json/json_reader.hpp"
#include "core/formats/tiled/syntax/document.hpp"

#include <set>

namespace leapwright {

/// Whether a TiledDocument or TiledLayer holds what the key stands for apart from its keys.
bool isHeldApartInJson(std::string_view key);
/// The tiles and objects of a map's layers.
bool isBulkOfTiledJson(std::span<const std::string> keys);

/// `root` is the outline of `text`, without that bulk.
Result<TiledDocument> tiledDocumentOfJson(Value root, JsonText text);

/// Adds a sentence to `losses` for each thing that JSON cannot hold.
std::string tiledJsonOf(const TiledDocument& map, std::set<std::string>& losses);

} // namespace leapwright
