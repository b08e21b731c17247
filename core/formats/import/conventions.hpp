#pragma once

#include "core/data/value.hpp"
#include "core/formats/import/map_role.hpp"

#include <boost/unordered/unordered_flat_map.hpp>

namespace leapwright {

/// Words by which games mark a role in their maps.
struct Convention {
    enum class Sense : std::uint8_t {
        Sure,
        /// Sure, but only as the name or value of a property.
        AsProperty,
        /// Holds unless the map marks that role in a surer way.
        Likely,
        /// One-way if something else supplies the solids; solid otherwise.
        Platform,
        /// Scenery in front, which is the ground in a map that has no other.
        Foreground,
        Background,
    };

    MapRole role;
    Sense sense;
    /// Phrases in lower case, between commas. A plural counts too, and so does a longer word that begins with a
    /// phrase of five letters or more. Spaces may be left out.
    std::string_view words;
};

/// The first row that fits a name decides.
std::span<const Convention> conventions();

/// What a layer, tile or object says of itself.
struct Clues {
    std::string_view type;
    std::string_view name;
    const Record& properties;
    /// The name of an object's template.
    std::string_view source;
};

struct Marking {
    /// The clue that decided, or else the one that best names the thing.
    std::string mark;
    /// Null if no clue fits one.
    const Convention* convention = nullptr;
    bool byProperty = false;
    /// Whether a property such as collides=false says that it is no ground, whatever its name or layer.
    bool isPassable = false;
    /// Whether a layer has its convention only from the group around it.
    bool byGroup = false;

    bool says(MapRole role) const { return convention != nullptr && convention->role == role; }
    bool is(Convention::Sense sense) const { return convention != nullptr && convention->sense == sense; }
};

/// Remembers the words that it has looked up, as a big map repeats a few.
class ClueReader {
public:
    Marking ofObject(const Clues& clues);
    /// Here a number or any text switches a property on; on an object it would be a setting, such as "damage".
    Marking ofTiles(const Clues& clues);
    /// One that `scrollsApart` from the level, by parallax, is scenery unless it is surely solid.
    Marking ofLayer(const Clues& clues, bool scrollsApart);

private:
    const Convention* conventionFor(std::string_view text, bool isProperty);
    Marking ofProperties(const Record& properties, bool onlyFlags);
    Marking markingOf(const Clues& clues, bool onlyFlags);
    Marking unlessPassable(Marking marking, const Record& properties);

    boost::unordered_flat_map<std::string, const Convention*> known_[2];
    /// The type, name and source of the last object whose properties had no say.
    std::tuple<std::string, std::string, std::string> lastWords_;
    Marking lastMarking_;
};

/// "nez:isOneWay2" as " nez is one way ".
std::string wordsOf(std::string_view text);

} // namespace leapwright
