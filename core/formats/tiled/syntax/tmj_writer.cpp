#include "core/formats/json/json_writer.hpp"
#include "core/formats/tiled/syntax/json_syntax.hpp"
#include "core/formats/tiled/syntax/tile_data.hpp"
#include "core/formats/tiled/syntax/typed_property.hpp"
#include "core/formats/tiled/syntax/vocabulary.hpp"

#include <fmt/format.h>

namespace leapwright {
namespace {

/// Whether an unknown XML attribute has a name that means something else in JSON.
bool clashesInJson(const Field& field, std::string_view element) {
    if (!field.value.isText() || field.name == "type" || field.name == "name") {
        return false;
    }
    const TiledChild* rule = findChildByKey(element, field.name);
    const bool isFrame = element == "map" || element.ends_with("layer") || element.ends_with("group");
    return (rule != nullptr && rule->form != TiledChild::Form::Image) || (isFrame && isHeldApartInJson(field.name));
}

class JsonMapWriter {
public:
    explicit JsonMapWriter(std::set<std::string>& losses) : losses_(losses) {}

    std::string write(const TiledDocument& map) {
        isInfinite_ = map.keys["infinite"].flag();
        json_.openRecord(Layout::Lines);
        writeKeys(map.keys, "map");
        writeLayers(map.layers);
        return json_.close().finish();
    }

private:
    using Layout = JsonWriter::Layout;

    void writeList(const List& records, std::string_view element, bool onLines) {
        json_.openList(onLines ? Layout::Lines : Layout::Inline);
        for (const Value& record : records) {
            writeRecord(record.record(), element);
        }
        json_.close();
    }

    void writeRecord(Record keys, std::string_view element) {
        const bool isEntry = element == "property" || element == "item";
        if (isEntry && keys["type"].text() == "class") {
            keys.set("value", plainValueOf(keys));
            keys.erase("properties");
        } else if (element == "objectgroup") {
            keys.set("type", element);
        }
        json_.openRecord(element == "tileset" && keys.find("source") == nullptr ? Layout::Lines : Layout::Inline);
        if (isEntry && keys["type"].text() == "list") {
            json_.key("value");
            writeList(keys["items"].list(), "item", false);
            keys.erase("items");
            keys.erase("value");
        }
        writeKeys(keys, element);
        json_.close();
    }

    void writeValue(const Field& field, std::string_view element) {
        const bool isNested = field.value.isList() || field.value.isRecord();
        const TiledChild* rule = isNested ? findChildByKey(element, field.name) : nullptr;
        const bool onLines = element == "map" || element == "tileset";
        if (rule != nullptr && rule->form == TiledChild::Form::Single) {
            writeRecord(field.value.record(), rule->element);
        } else if (rule != nullptr && rule->form == TiledChild::Form::Repeated) {
            writeList(field.value.list(), rule->element, onLines);
        } else if (rule != nullptr && rule->form == TiledChild::Form::Wrapped) {
            writeList(field.value.list(), rule->item, onLines);
        } else {
            json_.value(field.value);
        }
    }

    void writeKeys(const Record& keys, std::string_view element) {
        for (const Field& field : keys) {
            if (clashesInJson(field, element)) {
                losses_.insert(fmt::format("Tiled's JSON has no place for the XML attribute \"{}\" of a {}.",
                                           field.name, element));
            } else if (!field.name.starts_with('@')) {
                json_.key(field.name);
                writeValue(field, element);
            }
        }
        for (const Value& unknown : keys[unknownXmlKey].list()) {
            const std::string_view tag =
                std::string_view(unknown.text()).substr(0, unknown.text().find_first_of(" />"));
            losses_.insert(fmt::format("Tiled's JSON has no place for the XML element {}> of a {}.", tag, element));
        }
        if (keys.find("template") == nullptr && keys.find("source") == nullptr) {
            for (const Field& field : tiledDefaultsOf(element)) {
                if (keys.find(field.name) == nullptr) {
                    json_.field(field.name, field.value);
                }
            }
        }
    }

    void writeData(const TileBlock& block, const Record& layer) {
        json_.key("data");
        if (layer["encoding"].text() == "base64") {
            json_.text(encodeBase64Tiles(block, layer["compression"].text()));
            return;
        }
        json_.openList();
        for (const Tile tile : block.tiles) {
            json_.number(tile.bits);
        }
        json_.close();
    }

    void writeTiles(const TiledLayer& layer) {
        if (!isInfinite_) {
            writeData(layer.blocks.front(), layer.keys);
            return;
        }
        Cell start = layer.blocks.empty() ? Cell{} : Cell{cellLimit, cellLimit};
        json_.key("chunks").openList(Layout::Lines);
        for (const TileBlock& block : layer.blocks) {
            const auto [x, y, width, height] = block.range;
            json_.openRecord().field("x", x).field("y", y).field("width", width).field("height", height);
            writeData(block, layer.keys);
            json_.close();
            start = {std::min(start.x, x), std::min(start.y, y)};
        }
        json_.close().field("startx", start.x).field("starty", start.y);
    }

    void writeLayers(const std::vector<TiledLayer>& layers) {
        json_.key("layers").openList(Layout::Lines);
        for (const TiledLayer& layer : layers) {
            const std::string& type = layer.keys["type"].text();
            Record keys = layer.keys;
            if (keys["encoding"].text() == elementEncoding) {
                keys.erase("encoding");
            }
            json_.openRecord(Layout::Lines);
            writeKeys(keys, type);
            if (type == "tilelayer") {
                writeTiles(layer);
            } else if (type == "objectgroup") {
                json_.key("objects").openList(Layout::Lines);
                // The objects of an export are made without fault.
                std::ignore = layer.objects.forEach([this](Record object) {
                    writeRecord(std::move(object), "object");
                    return Result<>();
                });
                json_.close();
            } else if (type == "group") {
                writeLayers(layer.layers);
            }
            json_.close();
        }
        json_.close();
    }

    std::set<std::string>& losses_;
    JsonWriter json_;
    bool isInfinite_ = false;
};

} // namespace

std::string tiledJsonOf(const TiledDocument& map, std::set<std::string>& losses) {
    return JsonMapWriter(losses).write(map);
}

} // namespace leapwright
