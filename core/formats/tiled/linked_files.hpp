#pragma once

#include "core/formats/tiled/syntax/document.hpp"

#include <map>

namespace leapwright {

/// Reads the tilesets and templates that a map names, each once. All paths in what it returns are relative to the map.
class LinkedFiles {
public:
    explicit LinkedFiles(std::filesystem::path map) : map_(std::move(map)) {}

    /// Reads the file of each external one, and works out what old files leave unsaid.
    Result<> addTilesets(const Record& map);
    /// The keys that the template gives its instances, with a gid of this map; none if its file is missing.
    Result<const Record*> findTemplate(const std::string& reference);

    /// By rising "firstgid". An external one has its file's keys beside its "source", or "@missing".
    const std::vector<Record>& tilesets() const { return tilesets_; }
    Record templates() const;
    /// Naming the files that are missing; empty if there are none.
    std::string warning() const;

private:
    /// Nothing if there is no such file.
    Result<std::optional<Record>> readLinked(const std::string& reference, std::string_view type);
    Result<> addTileset(const Record& listed);
    Result<std::uint32_t> firstGidOf(const std::string& source);
    Result<Record> readTemplate(const std::string& reference);

    std::filesystem::path map_;
    Record mapKeys_;
    std::vector<Record> tilesets_;
    std::map<std::string, Record> templates_;
    std::vector<std::filesystem::path> beingRead_;
    std::vector<std::string> missing_;
    std::size_t bytesRead_ = 0;
};

} // namespace leapwright
