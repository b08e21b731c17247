#include "core/elements/properties.hpp"

namespace leapwright {

Property numberProperty(const char* name, const char* title, double initial, const char* unit, double least,
                        double most, const char* help) {
    return {name, title, PropertyType::Number, initial, unit, least, most, help};
}

Property flagProperty(const char* name, const char* title, bool initial, const char* help) {
    return {name, title, PropertyType::Flag, initial, "", 0, 0, help};
}

Property choiceProperty(const char* name, const char* title, std::vector<std::string> words, const char* help) {
    const Value initial = words.front();
    return {name, title, PropertyType::Choice, initial, "", 0, 0, help, std::move(words)};
}

Property linkProperty(const char* name, const char* title, const char* kind, const char* help) {
    return {name, title, PropertyType::Link, {}, "", 0, 0, help, {kind}};
}

Property pathProperty(const char* name, const char* title, const std::vector<Vec2>& initial, const char* help) {
    return {name, title, PropertyType::Path, pathOf(initial), "px", 0, 0, help};
}

Property phaseProperty() {
    return numberProperty("phase", "Phase", 0, "s", -3600, 3600, "How far into its cycle it is when the level begins.");
}

double numberOf(const Object& object, std::string_view property) {
    return valueOf(object, property).number();
}

std::optional<ObjectId> linkOf(const Object& object, std::string_view property) {
    const Value& link = valueOf(object, property);
    return link.isNumber() ? std::optional(static_cast<ObjectId>(link.number())) : std::nullopt;
}

} // namespace leapwright
