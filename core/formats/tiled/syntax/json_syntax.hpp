#pragma once

#include "core/formats/json/json_reader.hpp"
#include "core/formats/tiled/syntax/document.hpp"

#include <set>

namespace leapwright {

/// `root` is what `text` parsed to.
Result<TiledDocument> tiledDocumentOfJson(Value root, const JsonText& text);

/// Adds a sentence to `losses` for each thing that JSON cannot hold.
std::string tiledJsonOf(const TiledDocument& map, std::set<std::string>& losses);

} // namespace leapwright
