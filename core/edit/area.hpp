#pragma once

#include "core/edit/objects.hpp"

namespace leapwright {

/// A part of a level with all that it holds on editable layers: the tiles whose middles lie in it, and some objects.
struct Area {
    Box box;
    /// Rising.
    std::vector<ObjectId> objects;
};

/// The grid on which an area is marked and moved: that of the editable layer with the largest tiles, or the level's.
Layer areaGridOf(const Level& level);
/// How many cells the area covers on the layer that has most there.
std::int64_t mostCellsIn(const Level& level, const Box& box);

/// With `autoTiling`, the tiles at its edges and beside them are made to suit their new neighbours.
void clearArea(Level& level, const Area& area, bool autoTiling);

struct AreaMove {
    /// Tiles move by the nearest whole number of their cells.
    Vec2 by;
    bool copies = false;
    bool autoTiling = true;
};

/// Its empty cells leave what is under them. Gives the area as it then is.
Area moveArea(Level& level, const Area& area, const AreaMove& move);

} // namespace leapwright
