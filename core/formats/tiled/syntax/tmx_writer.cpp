#include "core/formats/io/text.hpp"
#include "core/formats/json/json_writer.hpp"
#include "core/formats/tiled/syntax/tile_data.hpp"
#include "core/formats/tiled/syntax/typed_property.hpp"
#include "core/formats/tiled/syntax/vocabulary.hpp"
#include "core/formats/tiled/syntax/xml_syntax.hpp"

#include <fmt/format.h>
#include <pugixml.hpp>

#include <algorithm>

namespace leapwright {
namespace {

bool isForbiddenInXml(char c) {
    return static_cast<unsigned char>(c) < ' ' && c != '\n' && c != '\r' && c != '\t';
}

bool isXmlName(std::string_view name) {
    const auto begins = [](char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_'; };
    return !name.empty() && begins(name.front()) && std::ranges::all_of(name, [&](char c) {
        return begins(c) || (c >= '0' && c <= '9') || c == '-' || c == '.' || c == ':';
    });
}

bool isKeyOfImage(std::string_view key) {
    // Most keys are too short to be worth looking up.
    return key.size() > 4 &&
           std::ranges::any_of(tiledImageKeys(), [key](const auto& names) { return names.second == key; });
}

/// A class that came from JSON has plain values where XML wants typed members.
Record withTypedMembers(Record entry) {
    List members;
    for (const Field& field : entry["value"].record()) {
        members.emplace_back(entryFor(field.name, field.value));
    }
    entry.erase("value");
    entry.set("properties", std::move(members));
    return entry;
}

/// Writes straight to text: building a tree first would double the time that a big map takes.
class XmlMapWriter {
public:
    explicit XmlMapWriter(std::set<std::string>& losses) : losses_(losses) {}

    std::string write(const TiledDocument& map) {
        out_ = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>";
        isInfinite_ = map.keys["infinite"].flag();
        open("map", map.keys, {"type"});
        writeLayers(map.layers);
        close("map");
        out_ += '\n';
        return std::move(out_);
    }

private:
    void writeText(std::string_view text) {
        for (const char c : text) {
            if (c == '<') {
                out_ += "&lt;";
            } else if (c == '>') {
                out_ += "&gt;";
            } else if (c == '&') {
                out_ += "&amp;";
            } else if (c == '"') {
                out_ += "&quot;";
            } else if (isForbiddenInXml(c)) {
                out_ += "\uFFFD";
                losses_.insert("XML cannot hold control characters; each one in a name became U+FFFD.");
            } else if (static_cast<unsigned char>(c) < ' ') {
                out_ += fmt::format("&#{};", int{c});
            } else {
                out_ += c;
            }
        }
    }

    void writeScalar(const Value& value) {
        if (value.isNumber()) {
            appendNumber(out_, value.number());
        } else if (value.isFlag()) {
            out_ += value.flag() ? '1' : '0';
        } else {
            writeText(value.text());
        }
    }

    /// A negative one stands for none, and is left blank.
    void writeNumbers(const List& numbers) {
        for (const Value& number : numbers) {
            if (number.number() >= 0) {
                writeScalar(number);
            }
            out_ += &number == &numbers.back() ? "" : ",";
        }
    }

    void writeAttribute(std::string_view name, const Value& value) {
        out_ += ' ';
        out_ += name;
        out_ += "=\"";
        if (value.isList()) {
            writeNumbers(value.list());
        } else {
            writeScalar(value);
        }
        out_ += '"';
    }

    void beginLine() {
        if (tagIsOpen_) {
            out_ += '>';
        }
        tagIsOpen_ = false;
        out_ += '\n';
        out_.append(depth_, ' ');
    }

    void openTag(std::string_view element) {
        beginLine();
        out_ += '<';
        out_ += element;
        tagIsOpen_ = true;
        ++depth_;
    }

    void close(std::string_view element) {
        --depth_;
        if (std::exchange(tagIsOpen_, false)) {
            out_ += "/>";
            return;
        }
        if (!std::exchange(holdsText_, false)) {
            beginLine();
        }
        out_.append("</").append(element) += '>';
    }

    void beginText() {
        out_ += '>';
        tagIsOpen_ = false;
        holdsText_ = true;
    }

    /// Writes the tag and the children that `keys` holds.
    void open(std::string_view element, const Record& keys, std::initializer_list<std::string_view> skipped = {}) {
        openTag(element);
        bool hasChildren = false;
        for (const auto& [key, value] : keys) {
            if (std::ranges::contains(skipped, key) || value.isNull()) {
                continue;
            }
            const bool mayBeChild = !value.isNumber() && !value.isText();
            if (key.starts_with('@') || isKeyOfImage(key) || (mayBeChild && findChildByKey(element, key) != nullptr)) {
                hasChildren = true;
            } else if (isXmlName(key) && !value.isRecord() &&
                       (!value.isList() || typeOfTiledKey(key) == TiledKeyType::NumberList)) {
                writeAttribute(key, value);
            } else {
                losses_.insert(fmt::format("TMX has no place for the JSON key \"{}\" of a {}.", key, element));
            }
        }
        if (hasChildren) {
            writeChildren(element, keys);
        }
    }

    void openEntry(std::string_view element, const Record& entry) {
        const Value& value = entry["value"];
        if (value.isRecord()) {
            open(element, withTypedMembers(entry));
        } else if (value.isText() || value.isNull() || std::holds_alternative<double>(value.data())) {
            open(element, entry);
        } else {
            Record spelt = entry;
            spelt.set("value", jsonTextOf(value));
            open(element, spelt);
        }
    }

    void writeElement(std::string_view element, const Record& keys) {
        if (element == "property" || element == "item") {
            openEntry(element, keys);
        } else if (element == "text") {
            openTag(element);
            for (const auto& [key, value] : keys) {
                if (key != "text" && isXmlName(key)) {
                    writeAttribute(key, value);
                }
            }
            beginText();
            writeText(keys["text"].text());
        } else if (element == "tileset" || element == "objectgroup") {
            open(element, keys, {"type"});
        } else {
            open(element, keys);
        }
        close(element);
    }

    void writeImage(const Record& keys) {
        openTag("image");
        for (const auto& [attribute, key] : tiledImageKeys()) {
            if (const Value* value = keys.find(key)) {
                const bool hasHash = attribute == "trans" && value->text().starts_with('#');
                writeAttribute(attribute, hasHash ? Value(value->text().substr(1)) : *value);
            }
        }
        close("image");
    }

    void writePoints(std::string_view element, const List& points) {
        std::string text;
        for (const Value& point : points) {
            text += text.empty() ? "" : " ";
            appendNumber(text, point.record()["x"].number());
            text += ',';
            appendNumber(text, point.record()["y"].number());
        }
        writeElement(element, {{"points", text}});
    }

    void writeChild(const TiledChild& rule, const Value& value, const Record& parent) {
        using Form = TiledChild::Form;
        if (rule.form == Form::Single || (rule.form == Form::Marker && value.flag())) {
            writeElement(rule.element, value.record());
        } else if (rule.form == Form::Points) {
            writePoints(rule.element, value.list());
        } else if (rule.form == Form::Image && !value.text().empty()) {
            writeImage(parent);
        } else if (rule.form == Form::Repeated) {
            for (const Value& member : value.list()) {
                writeElement(rule.element, member.record());
            }
        } else if (rule.form == Form::Wrapped && !value.list().empty()) {
            openTag(rule.element);
            for (const Value& member : value.list()) {
                writeElement(rule.item, member.record());
            }
            close(rule.element);
        }
    }

    void writeChildren(std::string_view element, const Record& keys) {
        for (const TiledChild& rule : tiledChildren()) {
            const Value* value = rule.parent.empty() || rule.parent == element ? keys.find(rule.key) : nullptr;
            if (value != nullptr) {
                writeChild(rule, *value, keys);
            }
        }
        for (const Value& unknown : keys[unknownXmlKey].list()) {
            // It has been through a level file, where anyone may have changed it.
            if (pugi::xml_document check; fitsXml(unknown.text()) && check.load_string(unknown.text().c_str())) {
                beginLine();
                out_ += unknown.text();
            } else {
                losses_.insert("An unknown XML element that is not well formed was left out.");
            }
        }
    }

    void writeBlock(const TileBlock& block, const Record& layer) {
        const std::string& encoding = layer["encoding"].text();
        if (encoding == elementEncoding) {
            for (const Tile tile : block.tiles) {
                writeElement("tile", tile.bits == 0 ? Record() : Record{{"gid", tile.bits}});
            }
        } else if (encoding == "base64") {
            beginLine();
            out_ += encodeBase64Tiles(block, layer["compression"].text());
        } else {
            beginText();
            appendCsv(out_, block);
        }
    }

    void writeTiles(const TiledLayer& layer) {
        const std::string& encoding = layer.keys["encoding"].text();
        openTag("data");
        if (encoding != elementEncoding) {
            writeAttribute("encoding", encoding == "base64" ? "base64" : "csv");
        }
        if (encoding == "base64" && !layer.keys["compression"].text().empty()) {
            writeAttribute("compression", layer.keys["compression"]);
        }
        for (const TileBlock& block : layer.blocks) {
            if (isInfinite_) {
                const auto [x, y, width, height] = block.range;
                open("chunk", {{"x", x}, {"y", y}, {"width", width}, {"height", height}});
                writeBlock(block, layer.keys);
                close("chunk");
            } else {
                writeBlock(block, layer.keys);
            }
        }
        close("data");
    }

    void writeLayers(const std::vector<TiledLayer>& layers) {
        for (const TiledLayer& layer : layers) {
            const std::string& type = layer.keys["type"].text();
            const std::string_view element = type == "tilelayer" ? std::string_view("layer") : type;
            open(element, layer.keys, {"type", "encoding", "compression"});
            if (type == "tilelayer") {
                writeTiles(layer);
            }
            constexpr std::size_t usualObjectBytes = 96;
            out_.reserve(out_.size() + layer.objects.count * usualObjectBytes);
            // The objects of an export are made without fault.
            std::ignore = layer.objects.forEach([this](const Record& keys) {
                writeElement("object", keys);
                return Result<>();
            });
            writeLayers(layer.layers);
            close(element);
        }
    }

    std::set<std::string>& losses_;
    std::string out_;
    std::size_t depth_ = 0;
    bool tagIsOpen_ = false;
    bool holdsText_ = false;
    bool isInfinite_ = false;
};

} // namespace

bool fitsXml(std::string_view text) {
    return std::ranges::none_of(text, isForbiddenInXml);
}

std::string tiledXmlOf(const TiledDocument& map, std::set<std::string>& losses) {
    return XmlMapWriter(losses).write(map);
}

} // namespace leapwright
