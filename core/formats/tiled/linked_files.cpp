#include "core/formats/tiled/linked_files.hpp"

#include "core/formats/io/files.hpp"
#include "core/formats/io/paths.hpp"
#include "core/formats/io/text.hpp"
#include "core/formats/tiled/kept.hpp"
#include "core/formats/tiled/object_base.hpp"
#include "core/formats/tiled/path_shift.hpp"
#include "core/formats/tiled/picture_files.hpp"
#include "core/formats/tiled/syntax/typed_property.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace leapwright {
namespace {

/// Old files leave out the sizes of pictures, and how many tiles a sheet has.
Record completedTileset(Record keys, const std::filesystem::path& map) {
    keys = withPictureSize(std::move(keys), map);
    List tiles = keys["tiles"].list();
    for (Value& tile : tiles) {
        tile = withPictureSize(tile.record(), map);
    }
    const auto fitting = [&](const char* image, const char* tile) {
        const double spacing = keys["spacing"].number();
        const double room = keys[image].number() - keys["margin"].number() + spacing;
        return std::clamp(std::floor(room / std::max(keys[tile].number() + spacing, 1.0)), 0.0,
                          double{limits::imageSide});
    };
    const bool isSheet = !keys["image"].text().empty();
    if (keys["columns"].number() == 0) {
        keys.set("columns", isSheet ? fitting("imagewidth", "tilewidth") : 0);
    }
    if (keys["tilecount"].number() == 0) {
        keys.set("tilecount", isSheet
                                  ? std::min<double>(keys["columns"].number() * fitting("imageheight", "tileheight"),
                                                     Tile::numberMask)
                                  : static_cast<double>(tiles.size()));
    }
    setUnless(keys, "tiles", std::move(tiles), List());
    return keys;
}

double endOfTileset(const Record& keys) {
    double count = keys["tilecount"].number();
    for (const Value& tile : keys["tiles"].list()) {
        count = std::max(count, tile.record()["id"].number() + 1);
    }

    return keys["firstgid"].number() + (keys["@missing"].flag() ? roomForMissingTiles : std::max(count, 1.0));
}

} // namespace

Result<std::optional<Record>> LinkedFiles::readLinked(const std::string& reference, std::string_view type) {
    const auto file = resolveReference(reference, map_);
    if (std::error_code error; !std::filesystem::exists(file, error)) {
        missing_.push_back(fmt::format("the {} {}", type, reference));
        return std::nullopt;
    }
    return readFile(file, limits::fileBytes - bytesRead_)
        .and_then([&](std::string bytes) {
            bytesRead_ += bytes.size();
            return parseTiledDocument(std::move(bytes), file);
        })
        .and_then([&](const TiledDocument& document) -> Result<std::optional<Record>> {
            if (document.keys["type"].text() != type) {
                return failure(
                    file, "",
                    fmt::format("{} names this file as a Tiled {}, which it is not", utf8Of(map_.filename()), type));
            }
            return PathShift(file, map_)(without(document.keys, {"type"}));
        });
}

Result<> LinkedFiles::addTileset(const Record& listed) {
    if (!wholeNumberIn(listed["firstgid"], 1, Tile::numberMask)) {
        return failure(map_, fmt::format("tileset {}", tilesets_.size() + 1),
                       fmt::format("\"firstgid\" must be a whole number from 1 to {}", Tile::numberMask));
    }
    if (tilesets_.size() == mostTiledKeys) {
        return failure(map_, "", fmt::format("the map has more than {} tilesets", mostTiledKeys));
    }
    const std::string& source = listed["source"].text();
    if (source.empty()) {
        tilesets_.push_back(completedTileset(listed, map_));
        return {};
    }
    return readLinked(source, "tileset").transform([&](const std::optional<Record>& keys) {
        const Record standIn{{"name", baseNameOf(pathFromUtf8(source))},
                             {"tilewidth", mapKeys_["tilewidth"]},
                             {"tileheight", mapKeys_["tileheight"]},
                             {"@missing", true}};
        const Record link{{"firstgid", listed["firstgid"]}, {"source", source}};
        tilesets_.push_back(completedTileset(overlaid(overlaid(link, keys.value_or(standIn)), link), map_));
    });
}

Result<> LinkedFiles::addTilesets(const Record& map) {
    mapKeys_ = without(map, {"tilesets"});
    for (const Value& listed : map["tilesets"].list()) {
        if (auto added = addTileset(listed.record()); !added) {
            return added;
        }
    }
    std::ranges::stable_sort(tilesets_, {}, [](const Record& keys) { return keys["firstgid"].number(); });
    return {};
}

Result<std::uint32_t> LinkedFiles::firstGidOf(const std::string& source) {
    const auto file = resolveReference(source, map_);
    const auto found = std::ranges::find_if(
        tilesets_, [&](const Record& keys) { return resolveReference(keys["source"].text(), map_) == file; });
    if (found != tilesets_.end()) {
        return static_cast<std::uint32_t>((*found)["firstgid"].number());
    }
    const double first = tilesets_.empty() ? 1 : endOfTileset(tilesets_.back());
    return addTileset({{"firstgid", first}, {"source", source}}).transform([&] {
        return static_cast<std::uint32_t>(first);
    });
}

Result<Record> LinkedFiles::readTemplate(const std::string& reference) {
    const auto keys = readLinked(reference, "template");
    if (!keys || !*keys) {
        return keys.transform([](const auto& /*none*/) { return Record(); });
    }
    Record object = without((**keys)["object"].record(), {"id", "x", "y"});
    const Record& tileset = (**keys)["tileset"].record();
    const auto gid = wholeNumberIn(object["gid"], 1, UINT32_MAX);
    if (gid && !tileset["source"].text().empty()) {
        const auto first = firstGidOf(tileset["source"].text());
        if (!first) {
            return std::unexpected(first.error());
        }
        object.set("gid", static_cast<double>(*gid + *first) - tileset["firstgid"].number(1));
    }
    if (object["template"].text().empty()) {
        return object;
    }
    return findTemplate(object["template"].text()).transform([&](const Record* base) {
        return without(instanceOf(*base, object), {"template"});
    });
}

Result<const Record*> LinkedFiles::findTemplate(const std::string& reference) {
    if (const auto found = templates_.find(reference); found != templates_.end()) {
        return &found->second;
    }
    const auto file = resolveReference(reference, map_);
    if (std::ranges::contains(beingRead_, file)) {
        return failure(file, "", "this template includes itself");
    }
    if (std::ssize(beingRead_) == limits::nesting || templates_.size() == mostTiledKeys) {
        return failure(map_, "",
                       fmt::format("templates are nested more than {} deep, or there are more than {}", limits::nesting,
                                   mostTiledKeys));
    }
    beingRead_.push_back(file);
    auto keys = readTemplate(reference);
    beingRead_.pop_back();
    if (!keys) {
        return std::unexpected(keys.error());
    }
    return &(templates_[reference] = std::move(*keys));
}

Record LinkedFiles::templates() const {
    std::vector<Field> fields;
    for (const auto& [reference, keys] : templates_) {
        fields.push_back({reference, keys});
    }
    return Record(std::move(fields));
}

std::string LinkedFiles::warning() const {
    return missing_.empty() ? ""
                            : fmt::format("{} {} missing; placeholders stand in, and the references are kept",
                                          firstFewOf(missing_), missing_.size() == 1 ? "is" : "are");
}

} // namespace leapwright
