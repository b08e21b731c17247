#pragma once

#include "core/data/value.hpp"

#include <optional>
#include <span>

namespace leapwright {

enum class TiledKeyType : std::uint8_t { Text, Number, Flag, NumberList };

/// What an attribute's text stands for. Unknown keys are text.
TiledKeyType typeOfTiledKey(std::string_view key);

/// The value that `text` spells, or nothing if it is not of that type.
std::optional<Value> tiledValueOf(std::string_view text, TiledKeyType type);
std::string wrongTypeMessage(std::string_view key, std::string_view text);

/// How a child element in XML stands for a key in JSON.
struct TiledChild {
    enum class Form : std::uint8_t {
        /// One element is one record.
        Single,
        /// Each such element is a member of a list.
        Repeated,
        /// One element wraps the members of a list.
        Wrapped,
        /// An empty element is a true flag.
        Marker,
        /// Its "points" attribute is a list of {x, y}.
        Points,
        /// Its attributes are keys of its parent.
        Image,
    };

    /// Empty for any.
    std::string_view parent;
    std::string_view element;
    std::string_view key;
    Form form;
    /// The members' element, in a wrapped list.
    const char* item = "";
};

/// In the order in which Tiled writes them.
std::span<const TiledChild> tiledChildren();
const TiledChild* findChildByElement(std::string_view parent, std::string_view element);
const TiledChild* findChildByKey(std::string_view parent, std::string_view key);

/// The attributes of <image>, and the keys that they are in JSON.
std::span<const std::pair<std::string_view, std::string_view>> tiledImageKeys();

/// The keys that JSON always spells out and XML leaves out, for an element or a type of layer.
const Record& tiledDefaultsOf(std::string_view element);

} // namespace leapwright
