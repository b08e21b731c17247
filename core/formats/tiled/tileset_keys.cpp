#include "core/formats/tiled/tileset_keys.hpp"

#include "core/formats/import/conventions.hpp"
#include "core/formats/native/level_keys.hpp"
#include "core/formats/tiled/kept.hpp"
#include "core/formats/tiled/object_shape.hpp"
#include "core/formats/tiled/own_properties.hpp"
#include "core/formats/tiled/path_shift.hpp"
#include "core/formats/tiled/picture_files.hpp"
#include "core/formats/tiled/syntax/typed_property.hpp"

#include <fmt/format.h>

#include <ranges>

namespace leapwright {
namespace {

using Outlines = std::vector<std::vector<Vec2>>;

/// Some engines give a slope by the heights of its two ends: Nez from the top, others from the bottom.
Outlines slopeByHeights(const Record& tile, Vec2 size) {
    std::optional<double> left;
    std::optional<double> right;
    for (const auto& [name, value] : plainProperties(tile["properties"].list())) {
        const std::string words = value.isNumber() ? wordsOf(name) : "";
        const double height = value.number() >= size.y - 1 ? size.y : std::max(value.number(), 0.0);
        const bool fromTop = words.ends_with(" slope top left ") || words.ends_with(" slope top right ");
        if (fromTop || words == " left top " || words == " right top ") {
            (words.contains(" left ") ? left : right) = fromTop ? height : size.y - height;
        }
    }
    return left && right ? Outlines{{{0, *left}, {size.x, *right}, size, {0, size.y}}} : Outlines();
}

Outlines outlinesOfTile(const Record& tile, Vec2 size) {
    Outlines outlines;
    for (const Value& object : tile["objectgroup"].record()["objects"].list()) {
        if (auto outline = outlineOf(object.record()); !outline.empty()) {
            outlines.push_back(std::move(outline));
        }
    }
    if (outlines.empty()) {
        return slopeByHeights(tile, size);
    }
    // A whole tile merges with its neighbours, which one with an outline cannot.
    const bool isWhole = outlines.size() == 1 && isRectangle(outlines.front()) &&
                         Box::holding(outlines.front()) == Box{0, 0, size.x, size.y};
    return isWhole ? Outlines() : outlines;
}

Record objectGroupOf(const Outlines& outlines) {
    List objects;
    for (const auto& outline : outlines) {
        objects.emplace_back(
            Record{{"id", objects.size() + 1}, {"x", 0}, {"y", 0}, {"polygon", tiledPointsOf(outline)}});
    }
    return {{"draworder", "index"}, {"objects", std::move(objects)}};
}

std::optional<std::string> faultInTilesetKeys(const Record& keys) {
    for (const char* key :
         {"tilewidth", "tileheight", "margin", "spacing", "columns", "tilecount", "imagewidth", "imageheight"}) {
        const auto most =
            static_cast<std::int64_t>(key == std::string_view("tilecount") ? Tile::numberMask : coordinateLimit);
        if (!wholeNumberIn(keys[key].number(), 0, most)) {
            return fmt::format("\"{}\" must be a whole number from 0 to {}", key, most);
        }
    }
    return std::nullopt;
}

/// Only Tiled 1.9 writes a tile's "class", and earlier releases drop it in silence.
Record withTypesOfTiles(Record keys) {
    List tiles = keys["tiles"].list();
    for (Value& tile : tiles) {
        if (const Record& own = tile.record(); own["type"].isNull() && own["class"].isText()) {
            tile = overlaid(own, {{"type", own["class"]}});
        }
    }
    setUnless(keys, "tiles", std::move(tiles), List());
    return keys;
}

void setEditedTiles(Record& keys, const Tileset& tileset, const Tileset& original, const std::filesystem::path& map) {
    std::map<int, Record> byId;
    for (const Value& tile : keys["tiles"].list()) {
        byId[static_cast<int>(wholeNumberIn(tile.record()["id"], 0, Tile::numberMask).value_or(0))] = tile.record();
    }
    std::map<int, TileInfo> all = tileset.tiles;
    for (const auto& [index, info] : original.tiles) {
        all.try_emplace(index);
    }
    bool isEdited = false;
    for (const auto& [index, info] : all) {
        const TileInfo before = original.find(index) != nullptr ? *original.find(index) : TileInfo();
        if (info.image == before.image && info.region == before.region && info.outlines == before.outlines &&
            info.extra == before.extra) {
            continue;
        }
        isEdited = true;
        Record& tile = byId.try_emplace(index, Record{{"id", index}}).first->second;
        setImage(tile, info.image, map);
        if (info.region != before.region) {
            tile = without(tile, {"x", "y", "width", "height"});
            tile = info.region ? overlaid(tile, recordOf(*info.region)) : tile;
        }
        if (info.outlines != before.outlines) {
            setUnless(tile, "objectgroup", objectGroupOf(info.outlines), objectGroupOf({}));
        }
        List entries = splitProperties(tile["properties"]).theirs;
        addExtraEntry(entries, info.extra);
        setProperties(tile, std::move(entries));
    }
    if (isEdited) {
        auto tiles =
            byId | std::views::transform([](const auto& entry) { return entry.second; }) | std::ranges::to<List>();
        keys.set("tiles", std::move(tiles));
    }
}

} // namespace

OrCause<Tileset> tilesetOf(const Record& keys, const std::filesystem::path& map) {
    if (const auto cause = faultInTilesetKeys(keys)) {
        return std::unexpected(*cause);
    }
    const auto whole = [&](std::string_view key) { return static_cast<int>(keys[key].number()); };
    Tileset tileset{.name = keys["name"].text(),
                    .firstTile =
                        static_cast<std::uint32_t>(wholeNumberIn(keys["firstgid"], 1, Tile::numberMask).value_or(1)),
                    .image = imageIn(keys, map),
                    .tileSize = pairOf(keys, "tilewidth", "tileheight"),
                    .margin = whole("margin"),
                    .spacing = whole("spacing"),
                    .columns = whole("columns"),
                    .tileCount = whole("tilecount"),
                    .drawOffset = pairOf(keys["tileoffset"].record(), "x", "y"),
                    .extra = extraIn(splitProperties(keys["properties"]))};
    for (const Value& listed : keys["tiles"].list()) {
        const Record& tile = listed.record();
        const auto id = wholeNumberIn(tile["id"], 0, Tile::numberMask);
        TileInfo info{.image = imageIn(tile, map), .extra = extraIn(splitProperties(tile["properties"]))};
        Vec2 size = info.image.size != Vec2() ? info.image.size : tileset.tileSize;
        if (!info.image.empty() && tile["width"].number() > 0 && tile["height"].number() > 0) {
            size = pairOf(tile, "width", "height");
            info.region = Box{tile["x"].number(), tile["y"].number(), size.x, size.y};
        }
        info.outlines = outlinesOfTile(tile, size);
        const bool isInRange =
            std::ranges::all_of(info.outlines,
                                [](const auto& outline) { return isWithinLimits(Box::holding(outline)); }) &&
            isWithinLimits({0, 0, info.image.size.x, info.image.size.y}) && isWithinLimits(info.region.value_or(Box()));
        if (!id || !isInRange) {
            return std::unexpected(
                fmt::format("tile {}: its id, size or collision shape is out of range", tile["id"].number()));
        }
        if (info != TileInfo()) {
            tileset.tiles[static_cast<int>(*id)] = std::move(info);
        }
    }
    if (!isWithinLimits(Box::around(tileset.drawOffset, {}))) {
        return std::unexpected<std::string>("its drawing offset is out of range");
    }
    keep(tileset.extra, keys);
    return tileset;
}

Record keysOfTileset(const Tileset& tileset, const std::filesystem::path& origin, const std::filesystem::path& map,
                     std::set<std::string>& losses) {
    const Record& kept = keptIn(tileset.extra);
    const Tileset original = tilesetOf(kept, origin.empty() ? map : origin).value_or(Tileset());
    const Record before =
        overlaid({{"firstgid", tileset.firstTile}}, without(PathShift(origin, map)(kept), {"firstgid"}));

    Record keys = before;
    const auto change = [&](std::string_view key, auto member, const Value& value) {
        if (kept.empty() || tileset.*member != original.*member) {
            keys.set(key, value);
        }
    };
    change("name", &Tileset::name, tileset.name);
    change("tilewidth", &Tileset::tileSize, std::round(tileset.tileSize.x));
    change("tileheight", &Tileset::tileSize, std::round(tileset.tileSize.y));
    change("spacing", &Tileset::spacing, tileset.spacing);
    change("margin", &Tileset::margin, tileset.margin);
    change("tilecount", &Tileset::tileCount, tileset.tileCount);
    change("columns", &Tileset::columns, tileset.columns);
    if (tileset.drawOffset != original.drawOffset) {
        keys.set("tileoffset",
                 Record{{"x", std::round(tileset.drawOffset.x)}, {"y", std::round(tileset.drawOffset.y)}});
    }
    if (tileset.image != original.image) {
        setImage(keys, tileset.image, map);
    }
    if (without(tileset.extra, {keptKey}) != without(original.extra, {keptKey})) {
        List entries = splitProperties(keys["properties"]).theirs;
        addExtraEntry(entries, tileset.extra);
        setProperties(keys, std::move(entries));
    }
    setEditedTiles(keys, tileset, original, map);

    if (keys["source"].text().empty()) {
        return withTypesOfTiles(std::move(keys));
    }
    if (keys == before) {
        return {{"firstgid", tileset.firstTile}, {"source", keys["source"]}};
    }
    losses.insert(fmt::format("The tileset \"{}\" was edited, so the map holds its own copy in place of a link to {}.",
                              tileset.name, keys["source"].text()));
    return withTypesOfTiles(without(keys, {"source", "version", "tiledversion", "editorsettings"}));
}

} // namespace leapwright
