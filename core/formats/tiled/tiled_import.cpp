#include "core/formats/tiled/tiled_import.hpp"

#include "core/formats/image_warnings.hpp"
#include "core/formats/import/first_play.hpp"
#include "core/formats/io/paths.hpp"
#include "core/formats/native/object_keys.hpp"
#include "core/formats/tiled/layer_import.hpp"
#include "core/formats/tiled/level_settings.hpp"
#include "core/formats/tiled/linked_files.hpp"
#include "core/formats/tiled/map_grid.hpp"
#include "core/formats/tiled/map_roles.hpp"
#include "core/formats/tiled/object_export.hpp"
#include "core/formats/tiled/object_import.hpp"
#include "core/formats/tiled/object_shape.hpp"
#include "core/formats/tiled/own_properties.hpp"
#include "core/formats/tiled/tileset_keys.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace leapwright {
namespace {

std::optional<std::string> faultInMapKeys(const Record& map) {
    if (const std::string& orientation = map["orientation"].text();
        !orientation.empty() && orientation != "orthogonal") {
        return fmt::format("this map is {:.40}; only orthogonal maps can be opened as side-view levels", orientation);
    }
    constexpr auto most = static_cast<std::int64_t>(coordinateLimit);
    for (const char* key : {"tilewidth", "tileheight"}) {
        if (!wholeNumberIn(map[key], 1, most)) {
            return fmt::format("the map's \"{}\" must be a whole number from 1 to {}", key, most);
        }
    }
    for (const char* key : {"width", "height"}) {
        if (!wholeNumberIn(map["infinite"].flag() ? map[key].number() : map[key], 0, most)) {
            return fmt::format("the map's \"{}\" must be a whole number of cells", key);
        }
    }
    return std::nullopt;
}

std::vector<std::string> notesOn(const ImportedMap& imported) {
    constexpr std::size_t mostListed = 40;
    std::vector<std::string> notes;
    for (const Subject& subject : imported.subjects) {
        if (notes.size() < mostListed) {
            notes.push_back(subject.describe());
        }
    }
    if (imported.subjects.size() > mostListed) {
        notes.push_back(fmt::format("and {} more groups of tiles or objects", imported.subjects.size() - mostListed));
    }
    const Level& level = imported.loaded.level;
    if (const Object* start = imported.startPicked ? findPickedStart(level) : nullptr) {
        notes.push_back(
            fmt::format("no start is marked, so the player starts at ({:g}, {:g})", start->box.x, start->box.y));
    }
    if (imported.tuningSuggested) {
        notes.push_back(fmt::format("the tuning is scaled to the map's cells: speed {:g}, jump {:g}, gravity {:g}",
                                    level.tuning.speed, level.tuning.jump, level.tuning.gravity));
    }
    return notes;
}

bool hasPictureWithin(const Record& extra) {
    return std::ranges::any_of(keptIn(extra)[unknownXmlKey].list(),
                               [](const Value& xml) { return xml.text().starts_with("<image"); });
}

void warnOfPicturesWithin(LoadedLevel& loaded) {
    if (std::ranges::any_of(loaded.level.tilesets, hasPictureWithin, &Tileset::extra) ||
        std::ranges::any_of(loaded.level.layers, hasPictureWithin, &Layer::extra)) {
        loaded.warnings.emplace_back(
            "pictures that are stored within the map are not drawn, but go back into a TMX export");
    }
}

/// The steps of one import, in their order.
class TiledImport {
public:
    TiledImport(const Record& map, const std::filesystem::path& file, const LoadOptions& options)
        : map_(map), file_(file), options_(options), properties_(splitProperties(map["properties"])), linked_(file),
          layers_(level_, map, file) {}

    Result<ImportedMap> run(std::vector<TiledLayer> layers) {
        return readSettings()
            .and_then([&] { return linked_.addTilesets(map_); })
            .and_then([&] { return takeTilesets(); })
            .and_then([&] { return layers_.add(std::move(layers)); })
            .and_then([&] { return readObjects(); })
            .and_then([&] { return decideRoles(); })
            .and_then([&] { return finishObjects(); })
            .transform([&] {
                keepTheRest();
                return std::move(imported_);
            });
    }

private:
    Result<> readSettings() {
        const Record settings = without(properties_.ours, {"made_here", "roles", "tile_roles", "start_x", "start_y"});
        return withSettings(plainLevelOf(map_, file_), settings, file_).transform([&](Level level) {
            level_ = std::move(level);
            level_.layers.clear();
            level_.origin = resolveReference(utf8Of(file_.filename()), file_);
            level_.nextId = wholeNumberIn(map_["nextobjectid"], 1, INT32_MAX).value_or(1);
            keep(level_.extra, {{"made_here", properties_.ours["made_here"].flag()}});
            objects_.emplace(level_, survey_);
        });
    }

    /// A template may bring a tileset of its own, so there can be more later.
    Result<> takeTilesets() {
        for (const Record& keys : std::span(linked_.tilesets()).subspan(level_.tilesets.size())) {
            auto tileset = tilesetOf(keys, file_);
            if (!tileset) {
                return failure(file_, fmt::format("tileset \"{}\"", keys["name"].text()), tileset.error());
            }
            const bool isTerrain = splitProperties(keys["properties"]).ours[terrainProperty].flag();
            level_.tilesets.push_back(std::make_shared<const Tileset>(
                isTerrain ? builtInTerrain(tileset->firstTile, tileset->tileSize) : std::move(*tileset)));
        }
        tiles_.emplace(level_);
        return {};
    }

    Result<> readObject(Record keys, const Layer& layer, const LayerSource& source, std::size_t index) {
        Result<const Record*> base = nullptr;
        if (const std::string& reference = keys["template"].text(); !reference.empty()) {
            base = linked_.findTemplate(reference);
        }
        if (!base) {
            return std::unexpected(base.error());
        }
        if (auto taken = linked_.tilesets().size() > level_.tilesets.size() ? takeTilesets() : Result<>(); !taken) {
            return taken;
        }
        if (const Tile tile = tileIn(keys); !tile.empty()) {
            keys.set("gid", unjoined(tile, level_).bits);
        }
        if (const auto cause = objects_->add(keys, *base, *tiles_, layer, source.marking)) {
            const std::string name =
                keys["id"].isNumber() ? fmt::format("{}", keys["id"].number()) : fmt::format("number {}", index + 1);
            return failure(file_, fmt::format("layer \"{}\", object {}", layer.name, name), *cause);
        }
        return {};
    }

    Result<> readObjects() {
        layers_.ensureObjectLayer();
        std::size_t count = 0;
        for (const LayerSource& source : layers_.sources()) {
            count += source.objects.count;
        }
        if (count >= limits::objects) {
            return failure(file_, "", tooManyObjects());
        }
        objects_->reserve(count);
        for (std::size_t layer = 0; layer < level_.layers.size(); ++layer) {
            const LayerSource& source = layers_.sources()[layer];
            std::size_t index = 0;
            auto read = layers_.takeObjects(layer).forEach(
                [&](Record keys) { return readObject(std::move(keys), level_.layers[layer], source, index++); });
            if (!read) {
                return read;
            }
        }
        return {};
    }

    Result<> decideRoles() {
        RoleChoices remembered;
        for (const auto& [key, name] : properties_.ours["roles"].record()) {
            remembered[key] = name.text();
        }
        surveyTiles(survey_, level_, properties_.ours["tile_roles"].record(), options_.roles);
        const std::vector<std::string> names = distinctLayerNames(level_);
        std::map<Layer*, std::size_t> subjectOf;
        for (std::size_t i = 0; i < level_.layers.size(); ++i) {
            if (Layer& layer = level_.layers[i]; layer.type == LayerType::Tiles) {
                subjectOf[&layer] = survey_.addTileLayer(layer, names[i], layers_.sources()[i].marking);
                remembered[survey_.subjects()[subjectOf[&layer]].key()] = layers_.sources()[i].role;
            }
        }
        survey_.guess(boundsOfMap(map_, level_));
        rememberRoles(survey_.subjects(), remembered);
        if (const auto cause = chooseRoles(survey_.subjects(), options_.roles)) {
            return failure(file_, "", *cause);
        }
        for (const auto& [layer, subject] : subjectOf) {
            layer->role = tileRoleOf(survey_.subjects()[subject].role);
        }
        setTileRoles(level_, survey_.tileRoles());
        return {};
    }

    Result<> finishObjects() {
        auto warnings = objects_->finish();
        if (!warnings) {
            return failure(file_, "", warnings.error());
        }
        imported_.loaded.warnings = std::move(*warnings);
        if (properties_.ours["bounds"].isNull()) {
            level_.bounds = boundsOfMap(map_, level_);
        }
        if (!isWithinLimits(level_.bounds)) {
            return failure(file_, "",
                           fmt::format("the map reaches beyond the limit of {:.0f} pixels", coordinateLimit));
        }
        imported_.tuningSuggested = !statesTuning(properties_.ours);
        if (imported_.tuningSuggested) {
            level_.tuning = tuningForMap(level_.cellSize, objects_->startHeight(), level_.bounds.size());
        }
        placeStart();
        return {};
    }

    void placeStart() {
        const auto isUsable = [](Vec2 place) { return isWithinLimits(Box::around(place, {})); };
        const Vec2 stated = pairOf(properties_.ours, "start_x", "start_y", {2 * coordinateLimit, 0});
        if (objects_->startIsByRole()) {
            Object start = *level_.objects.find(*objects_->start());
            Record kept = keptIn(start.fields);
            const Vec2 clear = clearOfSolids(level_, start.box.corner());
            shiftObject(start, kept, isUsable(clear) ? clear - start.box.corner() : Vec2());
            keep(start.fields, std::move(kept));
            level_.objects.put(std::move(start));
        } else if (!objects_->start() && (isUsable(stated) || !properties_.ours["made_here"].flag())) {
            imported_.startPicked = !isUsable(stated);
            const Vec2 place = imported_.startPicked ? pickStart(level_) : stated;
            const LayerId top = std::ranges::find_last(level_.layers, LayerType::Objects, &Layer::type).front().id;
            level_.add(pickedStartAt(isUsable(place) ? place : level_.bounds.corner(), top));
        }
    }

    void keepTheRest() {
        Record map = without(map_, {"type", "tilesets", "nextobjectid"});
        setUnless(map, "properties", properties_.theirs, List());
        Record kept = overlaid(keptIn(level_.extra), {{"map", std::move(map)}});
        setUnless(kept, "groups", layers_.groups(), List());
        setUnless(kept, "templates", linked_.templates(), Record());
        setUnless(kept, "roles", rolesToRemember(survey_.subjects()), Record());
        keep(level_.extra, std::move(kept));

        std::ranges::copy_if(survey_.subjects(), std::back_inserter(imported_.subjects),
                             [](const Subject& subject) { return subject.count > 0; });
        std::ranges::stable_sort(imported_.subjects, {}, &Subject::type);
        imported_.loaded.notes = notesOn(imported_);
        if (std::string warning = linked_.warning(); !warning.empty()) {
            imported_.loaded.warnings.push_back(std::move(warning));
        }
        warnOfImages(imported_.loaded);
        warnOfPicturesWithin(imported_.loaded);
    }

    const Record& map_;
    const std::filesystem::path& file_;
    const LoadOptions& options_;
    SplitProperties properties_;
    ImportedMap imported_;
    Level& level_ = imported_.loaded.level;
    LinkedFiles linked_;
    LayerImport layers_;
    RoleSurvey survey_;
    std::optional<TileKeys> tiles_;
    std::optional<ObjectImport> objects_;
};

} // namespace

Result<ImportedMap> levelOfTiledMap(TiledDocument map, const std::filesystem::path& file, const LoadOptions& options) {
    if (const auto cause = faultInMapKeys(map.keys)) {
        return failure(file, "", *cause);
    }
    return TiledImport(map.keys, file, options).run(std::move(map.layers));
}

} // namespace leapwright
