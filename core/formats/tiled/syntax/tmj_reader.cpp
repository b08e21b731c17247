#include "core/formats/json/json_writer.hpp"
#include "core/formats/tiled/syntax/json_syntax.hpp"
#include "core/formats/tiled/syntax/tile_data.hpp"
#include "core/formats/tiled/syntax/typed_property.hpp"
#include "core/formats/tiled/syntax/vocabulary.hpp"

#include <fmt/format.h>

#include <map>

namespace leapwright {
namespace {

/// Before Tiled 1.2, properties were a record of values beside a record of their types.
List entriesOfEarlyProperties(const Record& values, const Record& types) {
    List entries;
    for (const Field& field : values) {
        Record entry = entryFor(field.name, field.value);
        if (types[field.name].isText()) {
            entry.set("type", types[field.name]);
        }
        entries.emplace_back(std::move(entry));
    }
    return entries;
}

/// Before Tiled 1.2, tiles and their properties were records keyed by id.
Record withTilesListed(Record tileset) {
    std::map<std::string, Record> byId;
    for (const auto& [source, key] : {std::pair{"tiles", ""}, std::pair{"tileproperties", "properties"},
                                      std::pair{"tilepropertytypes", "propertytypes"}}) {
        for (const Field& field : tileset[source].record()) {
            if (*key == '\0') {
                byId[field.name] = field.value.record();
            } else {
                byId[field.name].set(key, field.value);
            }
        }
        tileset.erase(source);
    }
    List tiles;
    for (auto& [id, tile] : byId) {
        tile.set("id", id);
        tiles.emplace_back(std::move(tile));
    }
    tileset.set("tiles", std::move(tiles));
    return tileset;
}

/// After the first fault it goes on with what it has; callers ask for the fault when they have a whole value.
class JsonDocumentReader : public std::enable_shared_from_this<JsonDocumentReader> {
public:
    JsonDocumentReader(Value root, JsonText text) : root_(std::move(root)), text_(std::move(text)) {}

    Result<TiledDocument> read() {
        const Record& root = root_.record();
        std::string type = root["type"].text();
        if (type.empty() && root.find("tilewidth") != nullptr) {
            type = root.find("layers") != nullptr ? "map" : "tileset";
        }
        if (type != "map" && type != "tileset" && type != "template") {
            return TiledDocument{};
        }
        TiledDocument document{keysOf(root_, type, true)};
        document.keys.set("type", type);
        document.layers = layersIn(root, document.keys);
        return unlessFaulty(std::move(document));
    }

private:
    void fail(std::string cause) {
        if (!fault_) {
            fault_ = text_.errorAt(path_, std::move(cause));
        }
    }

    template <class Type>
    Result<Type> unlessFaulty(Type value) const {
        return fault_ ? Result<Type>(std::unexpected(*fault_)) : Result<Type>(std::move(value));
    }

    template <class Visit>
    void within(std::string_view step, Visit visit) {
        path_.emplace_back(step);
        visit();
        path_.pop_back();
    }

    template <class Visit>
    void forEachIn(const Value& list, Visit visit) {
        if (!list.isList() && !list.isNull()) {
            fail(fmt::format("\"{}\" must be a list", path_.back()));
        }
        for (std::size_t i = 0; i < list.list().size() && !fault_; ++i) {
            within(std::to_string(i), [&] { visit(list.list()[i]); });
        }
    }

    List listOf(const Value& list, std::string_view element) {
        List records;
        forEachIn(list, [&](const Value& member) { records.emplace_back(keysOf(member, element)); });
        if (element == "property" && records.size() > mostTiledKeys) {
            fail(fmt::format("there are more than {} properties", mostTiledKeys));
        }
        return records;
    }

    Value valueOfKey(const Field& field, const Record& parent, std::string_view element) {
        const TiledKeyType type = typeOfTiledKey(field.name);
        if (type == TiledKeyType::Number ? !field.value.isNumber()
                                         : type == TiledKeyType::Flag && !field.value.isFlag()) {
            const std::string text = field.value.isText() ? field.value.text() : jsonTextOf(field.value);
            const auto value = tiledValueOf(text, type);
            if (!value) {
                fail(wrongTypeMessage(field.name, text));
            }
            return value.value_or(Value());
        }
        if (field.name == "properties" && field.value.isRecord()) {
            return listOf(entriesOfEarlyProperties(field.value.record(), parent["propertytypes"].record()), "property");
        }
        const TiledChild* rule = type == TiledKeyType::Text ? findChildByKey(element, field.name) : nullptr;
        switch (rule != nullptr ? rule->form : TiledChild::Form::Marker) {
        case TiledChild::Form::Single:
            return keysOf(field.value, rule->element);
        case TiledChild::Form::Repeated:
            return listOf(field.value, rule->element);
        case TiledChild::Form::Wrapped:
            return listOf(field.value, rule->item);
        case TiledChild::Form::Points:
            return listOf(field.value, "point");
        default:
            return field.value;
        }
    }

    /// With `isFrame`, leaves out what a TiledLayer or TiledDocument holds apart: layers, tiles and objects.
    Record keysOf(const Value& value, std::string_view element, bool isFrame = false) {
        const Record& source = value.record();
        if (!value.isRecord() || source.size() > mostTiledKeys) {
            fail(fmt::format("a Tiled {} must be a record of at most {} keys", element, mostTiledKeys));
            return {};
        }
        if (element == "tileset" && (source["tiles"].isRecord() || source.find("tileproperties") != nullptr)) {
            return keysOf(withTilesListed(source), element, isFrame);
        }
        // What an instance spells out overrides its template, default or not.
        const Record& defaults = tiledDefaultsOf(source["template"].text().empty() ? element : "");
        std::vector<Field> fields;
        fields.reserve(source.size());
        for (const Field& field : source) {
            const bool isDropped = field.name.starts_with('@') || field.name == "propertytypes" ||
                                   (isFrame && isHeldApartInJson(field.name));
            if (!isDropped && defaults[field.name] != field.value) {
                within(field.name, [&] { fields.push_back({field.name, valueOfKey(field, source, element)}); });
            }
        }
        Record keys(std::move(fields));
        return element == "property" || element == "item" ? asEntry(std::move(keys)) : keys;
    }

    Record asEntry(Record entry) {
        if (entry["type"].text() == "list") {
            within("value", [&] { entry.set("items", listOf(entry["value"], "item")); });
            entry.erase("value");
        }
        return withTypedValue(std::move(entry));
    }

    OrCause<std::vector<Tile>> tilesIn(const Value& data, const Record& layer, CellRange range) const {
        if (data.isText()) {
            return decodeTiles(data.text(), layer, range);
        }
        const std::size_t count = bulkyListSize(data).value_or(0);
        if (auto cause = faultInTileCount(count, range)) {
            return std::unexpected(std::move(*cause));
        }
        std::vector<Tile> tiles;
        tiles.reserve(count);
        const auto read = text_.forEachItem(data, [&](const Value& number) {
            const auto gid = wholeNumberIn(number, 0, UINT32_MAX);
            if (gid) {
                tiles.push_back({static_cast<std::uint32_t>(*gid)});
            }
            return gid.has_value();
        });
        if (!read || tiles.size() < count) {
            return std::unexpected(fmt::format("tile {} is not a tile number", tiles.size() + 1));
        }
        return tiles;
    }

    void addBlock(TiledLayer& layer, const Value& data, const Record& extent) {
        const auto range = budget_.claim(extent);
        auto tiles = range.and_then([&](CellRange cells) { return tilesIn(data, layer.keys, cells); });
        if (const auto cause = tiles ? faultInTileCount(tiles->size(), *range) : tiles.error()) {
            within("data", [&] { fail(fmt::format("{}: {}", placeOfLayer(layer.keys), *cause)); });
        } else {
            layer.blocks.push_back({*range, std::move(*tiles)});
        }
    }

    void addTiles(TiledLayer& layer, const Record& source, const Record& map) {
        if (source["encoding"].text() == "csv") {
            layer.keys.erase("encoding");
        }
        within("chunks", [&] {
            forEachIn(source["chunks"],
                      [&](const Value& chunk) { addBlock(layer, chunk.record()["data"], chunk.record()); });
        });
        if (!source["data"].isNull()) {
            addBlock(layer, source["data"], extentOfLayer(layer.keys, map));
        }
    }

    Result<> forEachObject(const Value& objects, JsonPath layerPath, const TiledObjects::Take& take) {
        path_ = std::move(layerPath);
        path_.insert(path_.end(), {"objects", ""});
        std::size_t index = 0;
        Result<> taken;
        const auto read = text_.forEachItem(objects, [&](const Value& object) {
            path_.back() = std::to_string(index++);
            taken = unlessFaulty(keysOf(object, "object")).and_then(take);
            return taken.has_value();
        });
        return read ? taken : read;
    }

    TiledObjects objectsIn(const Value& objects) {
        const auto count = bulkyListSize(objects);
        if (!count && !objects.isNull()) {
            within("objects", [&] { fail("\"objects\" must be a list"); });
        }
        return {count.value_or(0), [self = shared_from_this(), &objects, layerPath = path_](const auto& take) {
                    return self->forEachObject(objects, layerPath, take);
                }};
    }

    TiledLayer layerOf(const Value& value, const Record& map) {
        const Record& source = value.record();
        const std::string& type = source["type"].text();
        TiledLayer layer{keysOf(value, type.empty() ? "layer" : type, true)};
        if (++layerCount_ > mostTiledLayers) {
            fail(tooManyLayersMessage());
        } else if (type == "tilelayer") {
            addTiles(layer, source, map);
        } else if (type == "objectgroup") {
            layer.objects = objectsIn(source["objects"]);
        } else if (type == "group") {
            layer.layers = layersIn(source, map);
        } else if (type != "imagelayer") {
            fail("a layer's \"type\" must be tilelayer, objectgroup, imagelayer or group");
        }
        return layer;
    }

    std::vector<TiledLayer> layersIn(const Record& parent, const Record& map) {
        std::vector<TiledLayer> layers;
        within("layers", [&] {
            forEachIn(parent["layers"], [&](const Value& layer) { layers.push_back(layerOf(layer, map)); });
        });
        return layers;
    }

    Value root_;
    JsonText text_;
    JsonPath path_;
    CellBudget budget_;
    int layerCount_ = 0;
    std::optional<FileError> fault_;
};

} // namespace

bool isHeldApartInJson(std::string_view key) {
    return key == "layers" || key == "objects" || key == "data" || key == "chunks" || key == "startx" ||
           key == "starty";
}

bool isBulkOfTiledJson(std::span<const std::string> keys) {
    const auto leadsThrough = [&](std::string_view list) {
        const bool leads = keys.size() > 2 && keys[0] == list && keys[1].empty();
        keys = keys.subspan(leads ? 2 : 0);
        return leads;
    };
    bool isInLayer = false;
    while (leadsThrough("layers")) {
        isInLayer = true;
    }
    leadsThrough("chunks");
    return isInLayer && keys.size() == 1 && (keys[0] == "data" || keys[0] == "objects");
}

Result<TiledDocument> tiledDocumentOfJson(Value root, JsonText text) {
    return std::make_shared<JsonDocumentReader>(std::move(root), std::move(text))->read();
}

} // namespace leapwright
