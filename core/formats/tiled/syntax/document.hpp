#pragma once

#include "core/data/value.hpp"
#include "core/formats/error.hpp"
#include "core/level/layer.hpp"

#include <functional>

namespace leapwright {

/// A rectangle of a tile layer, row by row: all of a finite layer, or one chunk of an infinite one.
struct TileBlock {
    CellRange range;
    std::vector<Tile> tiles;
};

/// The objects of a layer, made one at a time so that a long list is never held twice.
struct TiledObjects {
    using Take = std::function<Result<>(Record keys)>;

    std::size_t count = 0;
    /// Stops at the first fault, its own or that of `take`.
    std::function<Result<>(const Take& take)> forEach = [](const Take& /*take*/) { return Result<>(); };
};

struct TiledLayer {
    /// Its "type" is "tilelayer", "objectgroup", "imagelayer" or "group".
    Record keys;
    std::vector<TileBlock> blocks;
    TiledObjects objects;
    std::vector<TiledLayer> layers;
};

/// A map, tileset or template, whichever syntax it is written in. Keys are spelt and nested as in Tiled's JSON, and
/// may be left out where they have their default. A key that begins with "@" is ours, and never written.
struct TiledDocument {
    /// Its "type" is "map", "tileset" or "template".
    Record keys;
    std::vector<TiledLayer> layers;
};

/// The key of a list of XML elements that we do not know, each as text.
inline constexpr std::string_view unknownXmlKey = "@xml";
/// The "encoding" of a layer that has an XML element for each tile.
inline constexpr std::string_view elementEncoding = "xml";

/// Tells the syntax by the content, since ".json" and ".xml" say nothing of it.
Result<TiledDocument> parseTiledDocument(std::string bytes, const std::filesystem::path& file);
bool looksLikeXml(std::string_view bytes);

/// Objects that are made by index, and cannot be faulty.
TiledObjects objectsFrom(std::size_t count, std::function<Record(std::size_t index)> keysAt);
TiledObjects objectsFrom(List objects);

/// Groups count too. One layer id is kept for a level's own objects.
inline constexpr int mostTiledLayers = highestLayerId;
std::string tooManyLayersMessage();

/// The x, y, width and height of a finite tile layer, which is as large as its map unless it says otherwise.
Record extentOfLayer(const Record& layer, const Record& map);

/// How a message names a layer.
std::string placeOfLayer(const Record& keys);

/// Nothing unless the value is a whole number from `least` to `most`.
std::optional<std::int64_t> wholeNumberIn(const Value& value, std::int64_t least, std::int64_t most);

} // namespace leapwright
