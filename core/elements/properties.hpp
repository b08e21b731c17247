#pragma once

#include "core/elements/kind.hpp"

// Short ways to write a kind's property rows, and to read an object's values.

namespace leapwright {

Property numberProperty(const char* name, const char* title, double initial, const char* unit, double least,
                        double most, const char* help);
Property flagProperty(const char* name, const char* title, bool initial, const char* help);
/// The first word is the initial one.
Property choiceProperty(const char* name, const char* title, std::vector<std::string> words, const char* help);
Property linkProperty(const char* name, const char* title, const char* kind, const char* help);
Property pathProperty(const char* name, const char* title, const std::vector<Vec2>& initial, const char* help);
Property phaseProperty();

double numberOf(const Object& object, std::string_view property);
std::optional<ObjectId> linkOf(const Object& object, std::string_view property);

/// A piece that fills the object's box.
inline Piece pieceOf(const Object& object, Body body, std::shared_ptr<const Rule> rule = nullptr) {
    return {object.id, uprightBoxOf(object), {}, body, std::move(rule)};
}

} // namespace leapwright
