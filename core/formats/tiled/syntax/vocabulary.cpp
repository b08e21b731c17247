#include "core/formats/tiled/syntax/vocabulary.hpp"

#include <boost/unordered/unordered_flat_map.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <map>

namespace leapwright {
namespace {

using ChildForm = TiledChild::Form;

constexpr std::array childTable{
    TiledChild{"", "editorsettings", "editorsettings", ChildForm::Single},
    TiledChild{"editorsettings", "chunksize", "chunksize", ChildForm::Single},
    TiledChild{"editorsettings", "export", "export", ChildForm::Single},
    TiledChild{"tileset", "tileoffset", "tileoffset", ChildForm::Single},
    TiledChild{"tileset", "grid", "grid", ChildForm::Single},
    TiledChild{"tileset", "transformations", "transformations", ChildForm::Single},
    TiledChild{"", "properties", "properties", ChildForm::Wrapped, "property"},
    TiledChild{"property", "item", "items", ChildForm::Repeated},
    TiledChild{"item", "item", "items", ChildForm::Repeated},
    TiledChild{"", "image", "image", ChildForm::Image},
    TiledChild{"map", "tileset", "tilesets", ChildForm::Repeated},
    TiledChild{"template", "tileset", "tileset", ChildForm::Single},
    TiledChild{"template", "object", "object", ChildForm::Single},
    TiledChild{"tileset", "terraintypes", "terrains", ChildForm::Wrapped, "terrain"},
    TiledChild{"tileset", "tile", "tiles", ChildForm::Repeated},
    TiledChild{"tileset", "wangsets", "wangsets", ChildForm::Wrapped, "wangset"},
    TiledChild{"wangset", "wangcolor", "colors", ChildForm::Repeated},
    TiledChild{"wangset", "wangcornercolor", "cornercolors", ChildForm::Repeated},
    TiledChild{"wangset", "wangedgecolor", "edgecolors", ChildForm::Repeated},
    TiledChild{"wangset", "wangtile", "wangtiles", ChildForm::Repeated},
    TiledChild{"tile", "objectgroup", "objectgroup", ChildForm::Single},
    TiledChild{"tile", "animation", "animation", ChildForm::Wrapped, "frame"},
    TiledChild{"objectgroup", "object", "objects", ChildForm::Repeated},
    TiledChild{"object", "ellipse", "ellipse", ChildForm::Marker},
    TiledChild{"object", "capsule", "capsule", ChildForm::Marker},
    TiledChild{"object", "point", "point", ChildForm::Marker},
    TiledChild{"object", "polygon", "polygon", ChildForm::Points},
    TiledChild{"object", "polyline", "polyline", ChildForm::Points},
    TiledChild{"object", "text", "text", ChildForm::Single},
};

const TiledChild* findChildBy(std::string_view TiledChild::* member, std::string_view parent, std::string_view name) {
    const auto* found = std::ranges::find_if(childTable, [&](const TiledChild& child) {
        return child.*member == name && (child.parent.empty() || child.parent == parent);
    });
    return found == childTable.end() ? nullptr : found;
}

std::string_view withoutSpaceAround(std::string_view text) {
    while (!text.empty() && static_cast<unsigned char>(text.front()) <= ' ') {
        text.remove_prefix(1);
    }
    while (!text.empty() && static_cast<unsigned char>(text.back()) <= ' ') {
        text.remove_suffix(1);
    }
    return text;
}

template <class Number>
std::optional<Number> wholeTextAs(std::string_view text) {
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

std::optional<Value> numberSpeltBy(std::string_view text) {
    text = withoutSpaceAround(text);
    if (text.starts_with('+')) {
        text.remove_prefix(1);
    }
    if (const auto whole = wholeTextAs<std::int64_t>(text)) {
        return Value(*whole);
    }
    const auto number = wholeTextAs<double>(text);
    return number && std::isfinite(*number) ? std::optional<Value>(*number) : std::nullopt;
}

std::optional<Value> flagSpeltBy(std::string_view text) {
    text = withoutSpaceAround(text);
    if (text == "1" || text == "true" || text == "True" || text == "TRUE") {
        return Value(true);
    }
    if (text == "0" || text == "false" || text == "False" || text == "FALSE") {
        return Value(false);
    }
    return std::nullopt;
}

/// "0,,1" is [0, -1, 1]. Early Wang ids are one hexadecimal number, which stays text.
Value numberListSpeltBy(std::string_view text) {
    List numbers;
    for (std::size_t begin = 0; begin <= text.size() && numbers.size() < 8;) {
        const std::size_t end = std::min(text.find(',', begin), text.size());
        const auto number = end == begin ? Value(-1) : numberSpeltBy(text.substr(begin, end - begin));
        if (!number) {
            break;
        }
        numbers.push_back(*number);
        if (end == text.size() && numbers.size() > 1) {
            return numbers;
        }
        begin = end + 1;
    }
    return text;
}

} // namespace

TiledKeyType typeOfTiledKey(std::string_view key) {
    // Those of nearly every object are quicker compared than looked up.
    if (key == "id" || key == "x" || key == "y" || key == "width" || key == "height") {
        return TiledKeyType::Number;
    }
    static const auto types = [] {
        boost::unordered_flat_map<std::string_view, TiledKeyType> table;
        for (const char* name : {"gid",
                                 "rotation",
                                 "opacity",
                                 "offsetx",
                                 "offsety",
                                 "parallaxx",
                                 "parallaxy",
                                 "parallaxoriginx",
                                 "parallaxoriginy",
                                 "tilewidth",
                                 "tileheight",
                                 "spacing",
                                 "margin",
                                 "tilecount",
                                 "columns",
                                 "firstgid",
                                 "nextlayerid",
                                 "nextobjectid",
                                 "compressionlevel",
                                 "hexsidelength",
                                 "probability",
                                 "tileid",
                                 "duration",
                                 "tile",
                                 "pixelsize",
                                 "imagewidth",
                                 "imageheight"}) {
            table[name] = TiledKeyType::Number;
        }
        for (const char* name :
             {"visible", "locked", "infinite", "repeatx", "repeaty", "wrap", "bold", "italic", "underline", "strikeout",
              "kerning", "hflip", "vflip", "dflip", "rotate", "preferuntransformed"}) {
            table[name] = TiledKeyType::Flag;
        }
        table["wangid"] = table["terrain"] = TiledKeyType::NumberList;
        return table;
    }();
    const auto found = types.find(key);
    return found == types.end() ? TiledKeyType::Text : found->second;
}

std::optional<Value> tiledValueOf(std::string_view text, TiledKeyType type) {
    switch (type) {
    case TiledKeyType::Number:
        return numberSpeltBy(text);
    case TiledKeyType::Flag:
        return flagSpeltBy(text);
    case TiledKeyType::NumberList:
        return numberListSpeltBy(text);
    case TiledKeyType::Text:
        break;
    }
    return Value(text);
}

std::string wrongTypeMessage(std::string_view key, std::string_view text) {
    return fmt::format("\"{}\" must be {}, not \"{:.40}\"", key,
                       typeOfTiledKey(key) == TiledKeyType::Flag ? "true or false" : "a number such as 12 or 0.5",
                       text);
}

std::span<const TiledChild> tiledChildren() {
    return childTable;
}

const TiledChild* findChildByElement(std::string_view parent, std::string_view element) {
    return findChildBy(&TiledChild::element, parent, element);
}

const TiledChild* findChildByKey(std::string_view parent, std::string_view key) {
    return findChildBy(&TiledChild::key, parent, key);
}

std::span<const std::pair<std::string_view, std::string_view>> tiledImageKeys() {
    static constexpr std::pair<std::string_view, std::string_view> keys[] = {
        {"source", "image"}, {"trans", "transparentcolor"}, {"width", "imagewidth"}, {"height", "imageheight"}};
    return keys;
}

const Record& tiledDefaultsOf(std::string_view element) {
    static const Record none;
    static const Record layer{{"name", ""}, {"x", 0}, {"y", 0}, {"opacity", 1}, {"visible", true}};
    static const auto defaults = [] {
        std::map<std::string_view, Record> table{
            {"map", {{"infinite", false}, {"compressionlevel", -1}}},
            {"tileset", {{"margin", 0}, {"spacing", 0}}},
            {"object", {{"name", ""}, {"type", ""}, {"width", 0}, {"height", 0}, {"rotation", 0}, {"visible", true}}},
            {"property", {{"type", "string"}}},
            {"item", {{"type", "string"}}},
            {"tilelayer", layer},
            {"objectgroup", layer},
            {"imagelayer", layer},
            {"group", layer}};
        table["objectgroup"].set("draworder", "topdown");
        table["imagelayer"].set("image", "");
        return table;
    }();
    const auto found = defaults.find(element);
    return found == defaults.end() ? none : found->second;
}

} // namespace leapwright
