#pragma once

#include "core/edit/objects.hpp"

namespace leapwright {

/// A small level of just these objects, with the kinds and tilesets that they need: a stamp, or the clipboard.
Level copyOf(const Level& level, IdSpan ids);
/// The same for a new object of a kind, built in or the level's own, around (0, 0). A kind that is made as a pair
/// gives two, linked.
Level sampleOf(const Level& level, const std::string& kind, const Record& fields = {});
std::vector<ObjectId> idsOf(const Level& level);

struct Pasting {
    Vec2 offset;
    /// With none, each keeps its own.
    std::optional<LayerId> layer;
    /// Whether the copy was taken from this level, so that its links to objects outside it still mean something.
    bool atHome = false;
};

/// Adds the copy's objects above all others, and returns their new ids.
///
/// Links within the copy lead to the new objects. One to the outside becomes null unless it is at home, and never
/// takes a portal from its partner. An object of which a level has only one is left out if there is one already.
std::vector<ObjectId> paste(Level& level, const Level& copy, const Pasting& how);

/// The level's object of this kind, if the kind allows only one.
std::optional<ObjectId> soleObjectOf(const Level& level, std::string_view kind);

} // namespace leapwright
