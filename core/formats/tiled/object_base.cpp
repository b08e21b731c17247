#include "core/formats/tiled/object_base.hpp"

#include "core/formats/tiled/kept.hpp"
#include "core/formats/tiled/own_properties.hpp"
#include "core/formats/tiled/syntax/document.hpp"
#include "core/formats/tiled/syntax/typed_property.hpp"

#include <fmt/format.h>

#include <ranges>

namespace leapwright {
namespace {

Value entriesOverlaid(const Value& base, const Value& over) {
    List entries = over.list();
    for (const Value& entry : base.list()) {
        if (findProperty(over, entry.record()["name"].text()) == nullptr) {
            entries.push_back(entry);
        }
    }
    return entries;
}

} // namespace

Record instanceOf(const Record& templateKeys, const Record& own) {
    using namespace std::string_view_literals;
    const auto shapes = {"polygon"sv, "polyline"sv, "ellipse"sv, "capsule"sv, "point"sv};
    const bool hasOwnShape = std::ranges::any_of(shapes, [&](std::string_view key) { return !own[key].isNull(); });
    Record keys = overlaid(hasOwnShape ? without(templateKeys, shapes) : templateKeys, own);
    setUnless(keys, "properties", entriesOverlaid(templateKeys["properties"], own["properties"]), List());
    return keys;
}

const std::string& typeIn(const Record& keys) {
    const std::string& type = keys["type"].text();
    return type.empty() ? keys["class"].text() : type;
}

Tile tileIn(const Record& keys) {
    return {static_cast<std::uint32_t>(wholeNumberIn(keys["gid"], 0, UINT32_MAX).value_or(0))};
}

TileKeys::TileKeys(const Level& level) {
    for (const auto& tileset : level.tilesets) {
        for (const Value& tile : keptIn(tileset->extra)["tiles"].list()) {
            const auto id = wholeNumberIn(tile.record()["id"], 0, Tile::numberMask - tileset->firstTile);
            const Tile numbered{tileset->firstTile + static_cast<std::uint32_t>(id.value_or(0))};
            if (id && level.sourceOf(numbered).tileset == tileset.get()) {
                byNumber_[numbered.bits] = &tile.record();
            }
        }
    }
}

const Record& TileKeys::of(Tile tile) const {
    static const Record none;
    const auto found = byNumber_.find(tile.number());
    return found == byNumber_.end() ? none : *found->second;
}

Value TileKeys::propertiesUnder(const Value& entries, Tile tile) const {
    return tile.empty() ? entries : entriesOverlaid(splitProperties(of(tile)["properties"]).theirs, entries);
}

Marking markingOfTile(ClueReader& reader, const Record& tile) {
    return reader.ofTiles(
        {.type = typeIn(tile), .properties = plainProperties(splitProperties(tile["properties"]).theirs)});
}

Marking markingOfObject(ClueReader& reader, const Record& keys, const Record& tile, const Record& properties) {
    std::string_view source = keys["template"].text();
    source = source.substr(source.find_last_of("/\\") + 1);
    const std::string& type = typeIn(keys);
    return reader.ofObject(
        {type.empty() ? typeIn(tile) : type, keys["name"].text(), properties, source.substr(0, source.find('.'))});
}

std::vector<std::string> distinctNames(std::vector<std::string> names) {
    std::map<std::string, int> uses;
    for (std::string& name : names) {
        const std::string plain = name.empty() ? "unnamed" : name;
        for (name = plain; uses[name]++ > 0;) {
            name = fmt::format("{} #{}", plain, name == plain ? uses[plain] : ++uses[plain]);
        }
    }
    return names;
}

std::vector<std::string> distinctLayerNames(const Level& level) {
    auto names = level.layers | std::views::transform(&Layer::name) | std::ranges::to<std::vector<std::string>>();
    return distinctNames(std::move(names));
}

std::vector<std::string> distinctTilesetNames(const Level& level) {
    std::vector<std::string> names;
    for (const auto& tileset : level.tilesets) {
        // The terrain moves to the end of a map's list, which must not change the others' names.
        names.push_back(tileset->builtIn ? "built in" : tileset->name);
    }
    return distinctNames(std::move(names));
}

} // namespace leapwright
