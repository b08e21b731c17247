#pragma once

#include "core/level/level.hpp"

namespace leapwright {

/// Where a tile is drawn: one larger than its cell sits on the cell's bottom left and grows up and to the right.
Box tileBoxOf(const Layer& layer, Cell cell, Tile tile, const TileSource& source);

Role roleOf(const Layer& layer, const TileSource& source);

/// The id by which play and the checker know the tile in a cell.
ObjectId tileId(LayerId layer, Cell cell);
LayerId layerOfTileId(ObjectId id);
Cell cellOfTileId(ObjectId id);

/// What one chunk of a tile layer is in play, as objects, with like neighbours merged into large boxes.
std::vector<Object> shapesOfChunk(const Level& level, const Layer& layer, Cell place);

} // namespace leapwright
