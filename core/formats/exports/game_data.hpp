#pragma once

#include "core/level/level.hpp"

namespace leapwright {

/// A level as a game wants it, with nothing left to work out: the one source of every export for a game.
struct GameData {
    /// The format, name, bounds, edges, every tuning value, and the start, which is null if there is none.
    Record head;
    /// Every fixed solid box, with solid tiles merged. Those that lie within a polygon have its kind.
    std::vector<Object> platforms;
    /// All the rest, what other tiles stand for too, with every property filled in. A fixed solid that is more than a
    /// platform, such as ice, is in both lists.
    std::vector<Object> objects;
    std::vector<std::string> losses;
};

GameData gameDataOf(const Level& level);

/// A platform that is turned so that it is no upright box; it is among the objects.
bool isTilted(const Object& object);

/// Its box; and its id and fields if it has any fields.
Record platformRecord(const Object& platform);

} // namespace leapwright
