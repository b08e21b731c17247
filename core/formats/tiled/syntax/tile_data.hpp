#pragma once

#include "core/formats/tiled/syntax/document.hpp"

namespace leapwright {

/// A value, or why there is none, for a caller that knows the file and the place.
template <class Type>
using OrCause = std::expected<Type, std::string>;

/// Counts the cells that a file declares, so that a huge map is refused before any of it is unpacked.
class CellBudget {
public:
    /// The range that a layer's or a chunk's x, y, width and height give.
    OrCause<CellRange> claim(const Record& keys);

private:
    std::size_t cells_ = 0;
};

/// Reads CSV or base64, as the layer's "encoding" and "compression" say.
OrCause<std::vector<Tile>> decodeTiles(std::string_view text, const Record& layer, CellRange range);
/// Why `found` tiles will not do for the range; nothing if they will.
std::optional<std::string> faultInTileCount(std::size_t found, CellRange range);

/// Each row on a line of its own.
void appendCsv(std::string& out, const TileBlock& block);
std::string encodeBase64Tiles(const TileBlock& block, std::string_view compression);

} // namespace leapwright
