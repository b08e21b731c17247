#include "core/formats/ldtk/ldtk_tilesets.hpp"

#include "core/formats/tiled/kept.hpp"
#include "core/formats/tiled/syntax/document.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace leapwright {
namespace {

double tilesAcross(double pixels, double size, double margin, double spacing) {
    return std::max(std::floor((pixels - margin + spacing) / std::max(size + spacing, 1.0)), 0.0);
}

/// Each tile's tags are flags, and its custom data a text.
List taggedTilesOf(const Record& sheet, double columns) {
    std::map<double, List> properties;
    for (const Value& tag : sheet["enumTags"].list()) {
        for (const Value& id : tag.record()["tileIds"].list()) {
            properties[id.number()].emplace_back(
                Record{{"name", tag.record()["enumValueId"].text()}, {"type", "bool"}, {"value", true}});
        }
    }
    for (const Value& data : sheet["customData"].list()) {
        properties[data.record()["tileId"].number()].emplace_back(
            Record{{"name", "data"}, {"value", data.record()["data"].text()}});
    }
    List tiles;
    // LDtk also counts a last column that is cut off.
    const double counted = std::max(sheet["__cWid"].number(columns), 1.0);
    for (auto& [id, entries] : properties) {
        if (const double column = std::fmod(id, counted); column < columns) {
            tiles.emplace_back(
                Record{{"id", std::floor(id / counted) * columns + column}, {"properties", std::move(entries)}});
        }
    }
    return tiles;
}

} // namespace

const Record& findLdtkDefinition(const Value& list, const Value& uid) {
    static const Record none;
    const auto found =
        std::ranges::find_if(list.list(), [&](const Value& definition) { return definition.record()["uid"] == uid; });
    return found == list.list().end() ? none : found->record();
}

Tile LdtkTilesets::Numbers::at(const Value& index) const {
    const auto whole = wholeNumberIn(index, 0, std::int64_t{count} - 1);
    return whole ? Tile{first + static_cast<std::uint32_t>(*whole)} : Tile();
}

Tile LdtkTilesets::Numbers::atPixel(Vec2 place) const {
    const double column = std::floor((place.x - margin) / step.x);
    return column >= 0 && column < columns ? at(std::floor((place.y - margin) / step.y) * columns + column) : Tile();
}

LdtkTilesets::Numbers LdtkTilesets::add(const Record& keys, double count) {
    if (!(count >= 1 && count + nextGid_ < Tile::numberMask)) {
        return {};
    }
    const Numbers numbers{nextGid_, static_cast<std::uint32_t>(count)};
    tilesets_.emplace_back(overlaid({{"firstgid", numbers.first}, {"tilecount", numbers.count}}, keys));
    nextGid_ += numbers.count;
    return numbers;
}

LdtkTilesets::Numbers LdtkTilesets::cut(const Record& sheet, Vec2 size, double margin, double spacing) {
    const double side = sheet["tileGridSize"].number();
    const bool isWhole = size == Vec2{side, side} && Vec2{margin, spacing} == pairOf(sheet, "padding", "spacing");
    const auto [found, isNew] = cuts_.try_emplace({sheet["uid"].number(), size.x, size.y, margin, spacing});
    if (!isNew) {
        return found->second;
    }
    const Vec2 pixels = pairOf(sheet, "pxWid", "pxHei");
    const double columns = tilesAcross(pixels.x, size.x, margin, spacing);
    const std::string& name = sheet["identifier"].text();
    Record keys{{"name", isWhole ? name : fmt::format("{} {:g} × {:g}", name, size.x, size.y)},
                {"tilewidth", size.x},
                {"tileheight", size.y},
                {"margin", margin},
                {"spacing", spacing},
                {"columns", columns},
                {"image", sheet["relPath"].text()},
                {"imagewidth", pixels.x},
                {"imageheight", pixels.y}};
    setUnless(keys, "tiles", isWhole ? taggedTilesOf(sheet, columns) : List(), List());
    found->second = add(keys, columns * tilesAcross(pixels.y, size.y, margin, spacing));
    std::tie(found->second.columns, found->second.margin, found->second.step) =
        std::tuple(columns, margin, size + Vec2{spacing, spacing});
    return found->second;
}

LdtkTilesets::Numbers LdtkTilesets::ofSheet(const Value& uid) {
    const Record& sheet = findLdtkDefinition(definitions_["tilesets"], uid);
    const double side = sheet["tileGridSize"].number();
    return cut(sheet, {side, side}, sheet["padding"].number(), sheet["spacing"].number());
}

LdtkTilesets::Numbers LdtkTilesets::ofValues(const Record& layerDefinition, double cellSize,
                                             std::uint32_t highestValue) {
    List tiles;
    const List& values = layerDefinition["intGridValues"].list();
    for (std::size_t i = 0; i < values.size(); ++i) {
        const double value = values[i].record()["value"].number(static_cast<double>(i + 1));
        const std::string& name = values[i].record()["identifier"].text();
        if (value >= 1 && value <= highestValue) {
            tiles.emplace_back(
                Record{{"id", value - 1}, {"type", name.empty() ? fmt::format("value {:g}", value) : name}});
        }
    }
    return add({{"name", layerDefinition["identifier"].text() + " values"},
                {"tilewidth", cellSize},
                {"tileheight", cellSize},
                {"tiles", std::move(tiles)},
                {"@values", true}},
               highestValue);
}

Tile LdtkTilesets::ofPicture(const std::string& path, Vec2 size) {
    const Record tile{{"id", 0}, {"image", path}};
    return add({{"name", "Background"}, {"tilewidth", size.x}, {"tileheight", size.y}, {"tiles", List{tile}}}, 1).at(0);
}

Tile LdtkTilesets::ofRectangle(const Record& rectangle) {
    const Record& sheet = findLdtkDefinition(definitions_["tilesets"], rectangle["tilesetUid"]);
    const Vec2 place = pairOf(rectangle, "x", "y");
    const Vec2 size = pairOf(rectangle, "w", "h");
    if (sheet["relPath"].text().empty() || size.x < 1 || size.y < 1) {
        return {};
    }
    // Tiled can only cut a sheet evenly, so look for a margin and spacing with which one cut is this rectangle.
    const double nearer = std::min(place.x, place.y);
    const double apart = std::abs(place.x - place.y) - (place.x > place.y ? size.x : size.y);
    for (const auto& [margin, spacing] : {std::pair(sheet["padding"].number(), sheet["spacing"].number()),
                                          std::pair(nearer, 0.0), std::pair(nearer, std::max(apart, 0.0))}) {
        const double column = (place.x - margin) / (size.x + spacing);
        const double row = (place.y - margin) / (size.y + spacing);
        if (margin >= 0 && spacing >= 0 && wholeNumberIn(column, 0, cellLimit) && wholeNumberIn(row, 0, cellLimit)) {
            return cut(sheet, size, margin, spacing).atPixel(place);
        }
    }
    return {};
}

} // namespace leapwright
