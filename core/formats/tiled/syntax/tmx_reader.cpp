#include "core/formats/io/text.hpp"
#include "core/formats/limits.hpp"
#include "core/formats/tiled/syntax/tile_data.hpp"
#include "core/formats/tiled/syntax/typed_property.hpp"
#include "core/formats/tiled/syntax/vocabulary.hpp"
#include "core/formats/tiled/syntax/xml_syntax.hpp"

#include <fmt/format.h>
#include <pugixml.hpp>

#include <algorithm>
#include <map>
#include <sstream>

namespace leapwright {
namespace {

constexpr std::size_t mostXmlTreeBytes = std::size_t{512} << 20;
/// The points of one shape, or the children of one element that are not layers, objects or cells.
constexpr std::size_t mostXmlParts = 250'000;

/// Why the text is not worth parsing. The parser takes 64 bytes for each tag and 40 for each attribute.
std::optional<std::string> faultInSizeOfXml(std::string_view text) {
    const std::size_t bytes = 64 * std::ranges::count(text, '<') + 40 * std::ranges::count(text, '=');
    if (bytes > mostXmlTreeBytes) {
        return fmt::format("its XML tags and attributes need more than the limit of {} MB of memory",
                           mostXmlTreeBytes >> 20);
    }
    return std::nullopt;
}

bool isLayerElement(std::string_view name) {
    return name == "layer" || name == "objectgroup" || name == "imagelayer" || name == "group";
}

std::string textFromXml(std::string_view text) {
    return std::ranges::all_of(text, [](unsigned char c) { return c < 0x80; }) ? std::string(text) : validUtf8(text);
}

/// All the text within an element, which comments and CDATA sections split into several nodes.
std::string contentOf(pugi::xml_node element) {
    std::string text;
    for (const pugi::xml_node child : element.children()) {
        text += child.value();
    }
    return text;
}

struct TooDeepFinder : pugi::xml_tree_walker {
    pugi::xml_node found;

    bool for_each(pugi::xml_node& node) override {
        found = depth() > limits::nesting ? node : found;
        return found.empty();
    }
};

/// After the first fault it goes on with what it has; callers ask for the fault when they have a whole value.
class XmlDocumentReader : public std::enable_shared_from_this<XmlDocumentReader> {
public:
    XmlDocumentReader(std::string bytes, std::filesystem::path file)
        : bytes_(std::move(bytes)), file_(std::move(file)) {}

    Result<TiledDocument> read() {
        if (auto cause = faultInSizeOfXml(bytes_)) {
            return failure(file_, "", std::move(*cause));
        }
        const auto parsed =
            xml_.load_buffer(bytes_.data(), bytes_.size(), pugi::parse_default | pugi::parse_ws_pcdata_single);
        if (!parsed) {
            return failure(file_, placeAt(parsed.offset),
                           fmt::format("this is not valid XML: {}", parsed.description()));
        }
        if (const std::size_t length = validUtf8Length(bytes_);
            parsed.encoding == pugi::encoding_utf8 && length < bytes_.size()) {
            return failure(file_, placeInText(bytes_, length), "this is not UTF-8 text; save the file as UTF-8");
        }
        if (TooDeepFinder finder; !xml_.traverse(finder)) {
            return failure(file_, placeAt(finder.found.offset_debug()),
                           fmt::format("elements are nested more than {} deep", limits::nesting));
        }
        const pugi::xml_node root = xml_.document_element();
        TiledDocument document{keysOf(root, true)};
        document.keys.set("type", textFromXml(root.name()));
        document.layers = layersIn(root, document.keys);
        return unlessFaulty(std::move(document));
    }

private:
    std::string placeAt(std::ptrdiff_t offset) const {
        const std::string text = decodedText(bytes_);
        return placeInText(text, std::min(static_cast<std::size_t>(std::max<std::ptrdiff_t>(offset, 0)), text.size()));
    }

    void fail(pugi::xml_node node, const std::string& cause) {
        if (!fault_) {
            fault_ = {file_, placeAt(node.offset_debug()), validUtf8(cause)};
        }
    }

    template <class Type>
    Result<Type> unlessFaulty(Type value) const {
        return fault_ ? Result<Type>(std::unexpected(*fault_)) : Result<Type>(std::move(value));
    }

    Record attributesOf(pugi::xml_node element) {
        std::vector<Field> fields;
        fields.reserve(8);
        for (auto attribute = element.first_attribute(); !attribute.empty(); attribute = attribute.next_attribute()) {
            const std::string_view name = attribute.name();
            const std::string_view text = attribute.value();
            if (fields.size() == mostTiledKeys || std::ranges::contains(fields, name, &Field::name)) {
                fail(element, fmt::format("the attribute \"{:.40}\" is repeated, or one too many", name));
                break;
            }
            const TiledKeyType type = typeOfTiledKey(name);
            if (type == TiledKeyType::Text) {
                fields.push_back({textFromXml(name), textFromXml(text)});
            } else if (type == TiledKeyType::NumberList) {
                fields.push_back({textFromXml(name), *tiledValueOf(textFromXml(text), type)});
            } else if (auto value = tiledValueOf(text, type)) {
                fields.push_back({std::string(name), std::move(*value)});
            } else if (!text.empty()) {
                fail(element, wrongTypeMessage(name, text));
            }
        }
        return Record(std::move(fields));
    }

    List pointsIn(pugi::xml_node element) {
        List points;
        std::string_view rest = element.attribute("points").value();
        for (std::size_t first = 0; (first = rest.find_first_not_of(' ')) != std::string_view::npos;) {
            const std::string_view word = rest.substr(first, rest.find(' ', first) - first);
            rest.remove_prefix(first + word.size());
            if (points.size() == mostXmlParts) {
                fail(element, fmt::format("it has more points than the limit of {}", mostXmlParts));
                break;
            }
            const std::size_t comma = std::min(word.find(','), word.size() - 1);
            const auto x = tiledValueOf(word.substr(0, comma), TiledKeyType::Number);
            const auto y = tiledValueOf(word.substr(comma + 1), TiledKeyType::Number);
            if (!x || !y) {
                fail(element, fmt::format("\"{:.40}\" is not a point such as 8,-16", word));
                break;
            }
            points.emplace_back(Record{{"x", *x}, {"y", *y}});
        }
        return points;
    }

    void addImage(Record& keys, pugi::xml_node element) {
        const Record image = attributesOf(element);
        for (const auto& [attribute, key] : tiledImageKeys()) {
            if (const Value* value = image.find(attribute)) {
                const bool lacksHash = attribute == "trans" && !value->text().starts_with('#');
                keys.set(key, lacksHash ? Value("#" + value->text()) : *value);
            }
        }
    }

    void addChild(Record& keys, std::map<std::string_view, List>& lists, pugi::xml_node element,
                  const TiledChild& rule) {
        switch (rule.form) {
        case TiledChild::Form::Single:
            keys.set(rule.key, keysOf(element));
            break;
        case TiledChild::Form::Repeated:
            lists[rule.key].emplace_back(keysOf(element));
            break;
        case TiledChild::Form::Wrapped:
            for (const pugi::xml_node item : element.children(rule.item)) {
                lists[rule.key].emplace_back(keysOf(item));
            }
            break;
        case TiledChild::Form::Marker:
            keys.set(rule.key, true);
            break;
        case TiledChild::Form::Points:
            keys.set(rule.key, pointsIn(element));
            break;
        case TiledChild::Form::Image:
            addImage(keys, element);
            break;
        }
    }

    /// With `isFrame`, leaves out what a TiledLayer or TiledDocument holds apart: layers, tiles and objects.
    Record keysOf(pugi::xml_node element, bool isFrame = false) {
        const std::string_view name = element.name();
        Record keys = attributesOf(element);
        std::map<std::string_view, List> lists;
        std::size_t parts = 0;
        for (auto child = element.first_child(); !child.empty() && !fault_; child = child.next_sibling()) {
            const std::string_view childName = child.name();
            const bool isHeldApart =
                isLayerElement(childName) || childName == "data" || (childName == "object" && name == "objectgroup");
            if (child.type() != pugi::node_element || (isFrame && isHeldApart)) {
                continue;
            }
            if (++parts > mostXmlParts) {
                fail(child,
                     fmt::format("the element around this one has more parts than the limit of {}", mostXmlParts));
            }
            const TiledChild* rule = findChildByElement(name, childName);
            if (rule != nullptr && (rule->form != TiledChild::Form::Image || child.child("data").empty())) {
                addChild(keys, lists, child, *rule);
            } else {
                std::ostringstream text;
                child.print(text, "", pugi::format_raw, pugi::encoding_utf8);
                lists[unknownXmlKey].emplace_back(validUtf8(text.str()));
            }
        }
        for (auto& [key, list] : lists) {
            if (key == "properties" && list.size() > mostTiledKeys) {
                fail(element, fmt::format("it has more than {} properties", mostTiledKeys));
            }
            keys.set(key, std::move(list));
        }
        return withContent(std::move(keys), element);
    }

    static Record withContent(Record keys, pugi::xml_node element) {
        const std::string_view name = element.name();
        if (name == "text") {
            keys.set("text", textFromXml(contentOf(element)));
        } else if (name == "property" || name == "item") {
            const std::string& type = keys["type"].text();
            if (keys.find("value") == nullptr && type != "class" && type != "list") {
                keys.set("value", textFromXml(contentOf(element)));
            }
            return withTypedValue(std::move(keys));
        }
        return keys;
    }

    OrCause<std::vector<Tile>> tilesIn(pugi::xml_node element, const Record& layer, CellRange range) {
        if (layer["encoding"].text() != elementEncoding) {
            return decodeTiles(contentOf(element), layer, range);
        }
        std::vector<Tile> tiles;
        for (const pugi::xml_node tile : element.children("tile")) {
            const std::string_view text = tile.attribute("gid").as_string("0");
            const auto gid = wholeNumberIn(tiledValueOf(text, TiledKeyType::Number).value_or(Value()), 0, UINT32_MAX);
            if (!gid) {
                return std::unexpected(fmt::format("tile {} is not a tile number", tiles.size() + 1));
            }
            tiles.push_back({static_cast<std::uint32_t>(*gid)});
        }
        return tiles;
    }

    void addBlock(TiledLayer& layer, pugi::xml_node element, const Record& extent) {
        const auto range = budget_.claim(extent);
        auto tiles = range.and_then([&](CellRange cells) { return tilesIn(element, layer.keys, cells); });
        if (const auto cause = tiles ? faultInTileCount(tiles->size(), *range) : tiles.error()) {
            fail(element, fmt::format("{}: {}", placeOfLayer(layer.keys), *cause));
        } else {
            layer.blocks.push_back({*range, std::move(*tiles)});
        }
    }

    void addTiles(TiledLayer& layer, pugi::xml_node data, const Record& map) {
        const std::string encoding = textFromXml(data.attribute("encoding").value());
        if (encoding != "csv") {
            layer.keys.set("encoding", encoding.empty() ? elementEncoding : encoding);
        }
        if (const std::string_view compression = data.attribute("compression").value(); !compression.empty()) {
            layer.keys.set("compression", textFromXml(compression));
        }
        for (auto chunk = data.child("chunk"); !chunk.empty() && !fault_; chunk = chunk.next_sibling("chunk")) {
            addBlock(layer, chunk, attributesOf(chunk));
        }
        const bool isEmpty =
            data.child("tile").empty() && contentOf(data).find_first_not_of(" \t\r\n") == std::string::npos;
        if (data.child("chunk").empty() && !isEmpty) {
            addBlock(layer, data, extentOfLayer(layer.keys, map));
        }
    }

    TiledObjects objectsIn(pugi::xml_node group) {
        const auto elements = group.children("object");
        return {static_cast<std::size_t>(std::distance(elements.begin(), elements.end())),
                [self = shared_from_this(), elements](const TiledObjects::Take& take) {
                    Result<> taken;
                    for (auto element = elements.begin(); element != elements.end() && taken; ++element) {
                        taken = self->unlessFaulty(self->keysOf(*element)).and_then(take);
                    }
                    return taken;
                }};
    }

    std::vector<TiledLayer> layersIn(pugi::xml_node parent, const Record& map) {
        std::vector<TiledLayer> layers;
        for (auto element = parent.first_child(); !element.empty() && !fault_; element = element.next_sibling()) {
            const std::string_view name = element.name();
            if (!isLayerElement(name)) {
                continue;
            }
            if (++layerCount_ > mostTiledLayers) {
                fail(element, tooManyLayersMessage());
            }
            TiledLayer& layer = layers.emplace_back(TiledLayer{keysOf(element, true)});
            layer.keys.set("type", name == "layer" ? "tilelayer" : name);
            if (name == "layer") {
                addTiles(layer, element.child("data"), map);
            } else if (name == "objectgroup") {
                layer.objects = objectsIn(element);
            } else if (name == "group") {
                layer.layers = layersIn(element, map);
            }
        }
        return layers;
    }

    std::string bytes_;
    std::filesystem::path file_;
    pugi::xml_document xml_;
    CellBudget budget_;
    int layerCount_ = 0;
    std::optional<FileError> fault_;
};

} // namespace

Result<TiledDocument> parseTiledXml(std::string bytes, const std::filesystem::path& file) {
    return std::make_shared<XmlDocumentReader>(std::move(bytes), file)->read();
}

} // namespace leapwright
