#pragma once

#include "core/formats/json/json_reader.hpp"
#include "core/formats/tiled/syntax/document.hpp"

namespace leapwright {

/// One level of an LDtk project, said in Tiled's terms so that one import serves both.
struct LdtkLevel {
    TiledDocument map;
    /// Of every level in the project; "World/Level" if it has several worlds.
    std::vector<std::string> levelNames;
    std::vector<std::string> warnings;
};

bool isLdtk(const Record& root);

/// The layers of a project's levels, of which only one level's are wanted.
bool isBulkOfLdtk(std::span<const std::string> keys);

/// `project` is the outline of `text`, without that bulk. An empty name stands for the first level.
Result<LdtkLevel> readLdtkLevel(const Record& project, const JsonText& text, std::string_view name);

} // namespace leapwright
