#include "core/formats/tiled/tiled_export.hpp"

#include "core/formats/io/paths.hpp"
#include "core/formats/tiled/layer_export.hpp"
#include "core/formats/tiled/level_settings.hpp"
#include "core/formats/tiled/map_roles.hpp"
#include "core/formats/tiled/object_kind.hpp"
#include "core/formats/tiled/object_picture.hpp"
#include "core/formats/tiled/own_properties.hpp"
#include "core/formats/tiled/path_shift.hpp"
#include "core/formats/tiled/syntax/json_syntax.hpp"
#include "core/formats/tiled/syntax/xml_syntax.hpp"

#include <fmt/format.h>

namespace leapwright {
namespace {

using TiledSyntax = std::string (*)(const TiledDocument& map, std::set<std::string>& losses);

Record mapKeysOf(const Level& level, const std::filesystem::path& file, std::set<std::string>& losses) {
    const Value& kept = keptIn(level.extra)["map"];
    Record map =
        overlaid({{"type", "map"}, {"version", "1.8"}, {"orientation", "orthogonal"}, {"renderorder", "right-down"}},
                 without(PathShift(level.origin, file)(kept.record()), {"type"}));
    fitMapToLevel(map, level, losses);
    const std::string& colour = level.art.backgroundColour;
    if (kept.isNull() || colour != plainLevelOf(map, file).art.backgroundColour) {
        setUnless(map, "backgroundcolor", colour.empty() && isMadeHere(level) ? skyInTiled : colour, "");
    }
    return map;
}

Result<> addMapProperties(Record& map, const Level& level, const std::filesystem::path& file) {
    Level plain = plainLevelOf(map, file);
    plain.bounds = boundsOfMap(map, level);
    return settingEntriesOf(level, plain, file).transform([&](const List& settings) {
        List entries = map["properties"].list();
        const auto add = [&](std::string_view name, const Value& value, const Value& usual) {
            if (value != usual) {
                entries.emplace_back(ownEntry(name, value));
            }
        };
        add("made_here", isMadeHere(level), false);
        add("roles", keptIn(level.extra)["roles"].record(), Record());
        add("tile_roles", unusualTileRoles(level), Record());
        if (const Object* start = findPickedStart(level)) {
            add("start_x", start->box.x, {});
            add("start_y", start->box.y, {});
        }
        entries.insert(entries.end(), settings.begin(), settings.end());
        setProperties(map, std::move(entries));
    });
}

Result<Export> writeTiled(const Level& level, const std::filesystem::path& file, TiledSyntax syntax) {
    std::set<std::string> losses;
    if (level.tuningLink) {
        losses.insert(fmt::format("The link to the shared tuning {} is lost; its values are in the map's properties.",
                                  utf8Of(level.tuningLink->file.filename())));
    }
    TiledDocument map{mapKeysOf(level, file, losses)};
    TerrainExport terrain(level, file, losses);
    ObjectExport objects(level, terrain, file, losses);
    LayerExport layers(level, map.keys, file, losses);
    return layers.layers(terrain, objects)
        .and_then([&](std::vector<TiledLayer> made) {
            map.layers = std::move(made);
            map.keys.set("nextlayerid", layers.nextId());
            map.keys.set("nextobjectid", objects.nextId());
            map.keys.set("tilesets", terrain.tilesets());
            return addMapProperties(map.keys, level, file);
        })
        .transform([&] {
            std::vector<Companion> pictures = terrain.takeSheets();
            if (isMadeHere(level) && std::ssize(level.layers) < mostTiledLayers) {
                addPictureOfObjects(level, file, map, pictures);
            }
            std::string text = syntax(map, losses);
            return Export{std::move(text), std::move(pictures), {losses.begin(), losses.end()}};
        });
}

} // namespace

Result<Export> writeTmx(const Level& level, const std::filesystem::path& file) {
    return writeTiled(level, file, tiledXmlOf);
}

Result<Export> writeTmj(const Level& level, const std::filesystem::path& file) {
    return writeTiled(level, file, tiledJsonOf);
}

} // namespace leapwright
