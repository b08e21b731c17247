#pragma once

#include "core/elements/appearance.hpp"
#include "core/elements/piece.hpp"
#include "core/elements/progress.hpp"
#include "core/level/level.hpp"

namespace leapwright {

/// A palette entry that sets some of a kind's properties.
struct KindVariant {
    std::string title;
    Record fields;
};

/// One built-in kind of object. The palette, the inspector, files, schemas and the manual all come from it.
struct Kind {
    /// As files spell it.
    std::string name;
    std::string title;
    /// "Basics", "Ground", "On the clock", "Progress", "Danger" or "World".
    std::string group;
    std::string help;
    bool isPoint = false;
    /// Of a new object; for a point, the size of its art.
    Vec2 size{32, 32};
    /// Their values stand in an object's fields; one that is left out has its initial value.
    std::vector<Property> properties;
    /// If there are any, the palette shows these in place of the kind.
    std::vector<KindVariant> variants;
    /// The link by which two of this kind are made as a pair that name each other; empty for other kinds.
    std::string pairedBy;
    /// A level has at most one.
    bool single = false;

    /// Adds what the object is in play; null if it plays no part.
    void (*build)(const Object& object, std::vector<Piece>& pieces) = nullptr;
    /// Null for a kind that looks the same at every moment.
    Appearance (*appear)(const Object& object, const Moment& moment) = nullptr;

    const Property* findProperty(std::string_view property) const;
};

/// In the order of the palette.
std::span<const Kind> kinds();
/// Null for a designer's own kind and for one that this version does not know.
const Kind* findKind(std::string_view name);

/// The object's value of a property of its built-in kind, or the initial one.
const Value& valueOf(const Object& object, std::string_view property);

/// Why a file may not hold this object, in words that name it: a value out of range, an empty path, a link to an id
/// that does not exist. A link that is null is no fault here; the checker reports it.
std::optional<std::string> faultIn(const Level& level, const Object& object);

Appearance appearanceOf(const Object& object, const Moment& moment);
/// Everywhere that the object is or sees at any moment, for culling. A point's art reaches beyond it.
Box reachOf(const Object& object);

} // namespace leapwright
