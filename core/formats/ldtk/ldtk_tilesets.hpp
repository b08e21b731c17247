#pragma once

#include "core/data/value.hpp"
#include "core/geometry/box.hpp"
#include "core/level/tile_grid.hpp"

#include <map>

namespace leapwright {

/// The definition in the list that has this "uid"; an empty one if there is none.
const Record& findLdtkDefinition(const Value& list, const Value& uid);

/// Makes Tiled tilesets for the parts of an LDtk project that a level uses, as it meets them.
class LdtkTilesets {
public:
    /// The gids from `first` on; none if `count` is zero.
    struct Numbers {
        std::uint32_t first = 0;
        std::uint32_t count = 0;
        double columns = 0;
        double margin = 0;
        Vec2 step{1, 1};

        /// Empty if there is no such index.
        Tile at(const Value& index) const;
        /// The tile whose corner is there in the sheet.
        Tile atPixel(Vec2 place) const;
    };

    explicit LdtkTilesets(const Record& definitions) : definitions_(definitions) {}

    Numbers ofSheet(const Value& uid);
    /// A tile for each value of an IntGrid, with no picture and the value's name as its type. Value 1 is the first.
    Numbers ofValues(const Record& layerDefinition, double cellSize, std::uint32_t highestValue);
    /// For a rectangle of a sheet, as entities have; empty if the sheet has no picture that we can show.
    Tile ofRectangle(const Record& rectangle);
    Tile ofPicture(const std::string& path, Vec2 size);

    List take() { return std::move(tilesets_); }

private:
    Numbers add(const Record& keys, double count);
    /// The sheet cut into tiles of `size`.
    Numbers cut(const Record& sheet, Vec2 size, double margin, double spacing);

    const Record& definitions_;
    List tilesets_;
    std::map<std::array<double, 5>, Numbers> cuts_;
    std::uint32_t nextGid_ = 1;
};

} // namespace leapwright
