#pragma once

#include "core/level/level.hpp"

#include <optional>

namespace leapwright {

/// A property of one object that names another.
struct Link {
    const Property* property = nullptr;
    /// Whether it belongs to a designer's own kind, and so stands in the object's "properties".
    bool own = false;
    std::optional<ObjectId> target;
};

/// Each link that the object's kind has, set or not. They last as long as the level's kinds.
std::vector<Link> linksOf(const Level& level, const Object& object);
std::optional<Link> findLink(const Level& level, ObjectId id, std::string_view property);
/// Writes the one value, and minds no other object.
void setLink(Object& object, const Link& link, std::optional<ObjectId> target);

/// Whether the link joins two objects that name each other, as portals do.
bool isPairing(const Object& object, const Link& link);
bool mayLink(const Object& from, const Link& link, const Object& to);
/// Points a link at `target`, or at nothing. A pairing is kept mutual: the two name each other, and their former
/// partners are left with none. A target of the wrong kind changes nothing.
void linkObjects(Level& level, ObjectId from, std::string_view property, std::optional<ObjectId> target);
/// Gives a new door the latest key that opens nothing, or a new key to the latest door that has none.
void pairDoorAndKey(Level& level, ObjectId placed);

} // namespace leapwright
