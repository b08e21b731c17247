#pragma once

#include "core/formats/import/conventions.hpp"
#include "core/level/level.hpp"

namespace leapwright {

/// An object's keys on top of its template's. Properties are merged by name.
Record instanceOf(const Record& templateKeys, const Record& own);

/// An object's or tile's "type", which Tiled 1.9 alone calls "class".
const std::string& typeIn(const Record& keys);
/// Empty if the keys have no gid, or one that is no tile number.
Tile tileIn(const Record& keys);

/// Finds what a map said of each tile, in the keys that the level's tilesets keep.
class TileKeys {
public:
    explicit TileKeys(const Level& level);

    const Record& of(Tile tile) const;
    /// In the order of their numbers.
    const std::map<std::uint32_t, const Record*>& all() const { return byNumber_; }

    /// Those of an object's properties that it has from its tile, under those of `entries`.
    Value propertiesUnder(const Value& entries, Tile tile) const;

private:
    std::map<std::uint32_t, const Record*> byNumber_;
};

Marking markingOfTile(ClueReader& reader, const Record& tile);
/// `keys` are whole, with those of the template; `properties` are the designer's, with those of the tile.
Marking markingOfObject(ClueReader& reader, const Record& keys, const Record& tile, const Record& properties);

/// Each name once, with " #2" and so on after those that repeat, so that a role can be remembered by it.
std::vector<std::string> distinctNames(std::vector<std::string> names);
std::vector<std::string> distinctLayerNames(const Level& level);
std::vector<std::string> distinctTilesetNames(const Level& level);

} // namespace leapwright
