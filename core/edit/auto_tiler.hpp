#pragma once

#include "core/edit/auto_tiles.hpp"
#include "core/level/level.hpp"

#include <boost/unordered/unordered_flat_map.hpp>

namespace leapwright {

/// Applies the auto-tile groups of all of a level's tilesets.
class AutoTiler {
public:
    explicit AutoTiler(const Level& level);

    /// Whether the two are one tile or of one group, whatever their flips.
    bool areAlike(Tile a, Tile b) const;
    /// Gives each grouped tile in or beside the cells the picture that suits its neighbours. Where the group has none
    /// for the case it takes the nearest, and among equals one by its place, so that variants mix.
    void retile(TileGrid& grid, std::span<const Cell> cells) const;

private:
    /// The tiles to choose from, by tidied joins.
    using Choices = std::map<Joins, std::vector<Tile>>;

    /// -1 for none.
    int groupNumberOf(Tile tile) const;

    boost::unordered_flat_map<std::uint32_t, int> groupNumbers_;
    std::vector<Choices> choices_;
};

} // namespace leapwright
