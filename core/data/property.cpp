#include "core/data/property.hpp"

#include "core/data/language.hpp"
#include "core/geometry/box.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace leapwright {
namespace {

bool isWhole(const Value& value) {
    return value.isNumber() && value.number() == std::floor(value.number());
}

bool isColour(const std::string& text) {
    return (text.size() == 7 || text.size() == 9) && text[0] == '#' &&
           text.find_first_not_of("0123456789abcdefABCDEF", 1) == std::string::npos;
}

bool isPoint(const Value& point) {
    return point.list().size() == 2 && std::ranges::all_of(point.list(), [](const Value& coordinate) {
               return coordinate.isNumber() && std::abs(coordinate.number()) <= coordinateLimit;
           });
}

bool fits(const Property& property, const Value& value) {
    const bool inRange = value.number() >= property.least && value.number() <= property.most;
    switch (property.type) {
    case PropertyType::Number:
        return value.isNumber() && inRange;
    case PropertyType::Integer:
        return isWhole(value) && inRange;
    case PropertyType::Flag:
        return value.isFlag();
    case PropertyType::Choice:
        return value.isText() && std::ranges::contains(property.choices, value.text());
    case PropertyType::Text:
        return value.isText();
    case PropertyType::Colour:
        return isColour(value.text());
    case PropertyType::Link:
        return value.isNull() || (isWhole(value) && value.number() >= 0 && value.number() < 0x1p53);
    case PropertyType::Path:
        return !value.list().empty() && std::ranges::all_of(value.list(), isPoint);
    }
    return false;
}

std::string whatFits(const Property& property) {
    switch (property.type) {
    case PropertyType::Number:
    case PropertyType::Integer:
        return fmt::format("a {}number from {} to {}{}{}", property.type == PropertyType::Integer ? "whole " : "",
                           property.least, property.most, property.unit.empty() ? "" : " ", property.unit);
    case PropertyType::Flag:
        return "true or false";
    case PropertyType::Choice:
        return fmt::format("one of {}", fmt::join(property.choices, ", "));
    case PropertyType::Text:
        return "text";
    case PropertyType::Colour:
        return "a colour such as \"#ff8800\"";
    case PropertyType::Link:
        return "the id of an object";
    case PropertyType::Path:
        return "a list of at least one [x, y] point";
    }
    return {};
}

std::string whatWasGiven(const Value& value) {
    if (value.isNumber()) {
        return fmt::format(", not {}", value.number());
    }
    return value.isText() ? fmt::format(", not \"{:.60}\"", value.text()) : "";
}

} // namespace

void translate(Property& property) {
    property.title = translated(property.title);
    property.help = translated(property.help);
}

std::optional<std::string> faultIn(const Property& property, const Value& value) {
    if (fits(property, value)) {
        return std::nullopt;
    }
    return fmt::format("\"{}\" must be {}{}", property.name, whatFits(property), whatWasGiven(value));
}

std::vector<Vec2> pointsOf(const Value& path) {
    std::vector<Vec2> points;
    for (const Value& point : path.list()) {
        if (isPoint(point)) {
            points.push_back({point.list()[0].number(), point.list()[1].number()});
        }
    }
    return points;
}

Value pathOf(std::span<const Vec2> points) {
    List path;
    for (const Vec2 point : points) {
        path.emplace_back(List{point.x, point.y});
    }
    return path;
}

} // namespace leapwright
