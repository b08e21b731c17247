#pragma once

#include "core/data/value.hpp"
#include "core/geometry/vec2.hpp"

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace leapwright {

enum class PropertyType : std::uint8_t {
    Number,
    Integer,
    Flag,
    /// Text that is one of `choices`.
    Choice,
    Text,
    /// Text of the form "#rrggbb" or "#aarrggbb".
    Colour,
    /// The id of another object, or null.
    Link,
    /// A list of [x, y] offsets from the object's own x and y.
    Path,
};

/// One table row for a tuning value or a property of a kind. Fields, files, schemas and the manual all come from it.
struct Property {
    std::string name;
    std::string title;
    PropertyType type = PropertyType::Number;
    Value initial;
    std::string unit;
    double least = 0;
    double most = 0;
    std::string help;
    /// The words of a choice; for a link, the kinds that it may lead to (any, if empty).
    std::vector<std::string> choices;

    bool operator==(const Property&) const = default;
};

/// Puts the title and the help into the user's language.
void translate(Property& property);

/// Why `value` will not do, in words that name the property and its range; nothing if it will.
std::optional<std::string> faultIn(const Property& property, const Value& value);

std::vector<Vec2> pointsOf(const Value& path);
Value pathOf(std::span<const Vec2> points);

} // namespace leapwright
