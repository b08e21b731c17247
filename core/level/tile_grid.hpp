#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace leapwright {

/// A tile's number among all of the level's tilesets, with its flips, packed as Tiled packs them. Zero is no tile.
/// The diagonal flip swaps x and y and comes before the other two.
struct Tile {
    static constexpr std::uint32_t flipX = 0x80000000;
    static constexpr std::uint32_t flipY = 0x40000000;
    static constexpr std::uint32_t flipDiagonal = 0x20000000;
    static constexpr std::uint32_t numberMask = 0x0fffffff;

    std::uint32_t bits = 0;

    constexpr std::uint32_t number() const { return bits & numberMask; }
    constexpr bool empty() const { return number() == 0; }
    constexpr bool has(std::uint32_t flip) const { return (bits & flip) != 0; }

    friend constexpr bool operator==(Tile, Tile) = default;
};

/// A column and a row, of cells or of chunks. Sorts row by row.
struct Cell {
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(Cell, Cell) = default;
    friend constexpr std::strong_ordering operator<=>(Cell a, Cell b) { return a.y != b.y ? a.y <=> b.y : a.x <=> b.x; }
};

/// Columns and rows stay strictly within this distance of zero.
inline constexpr int cellLimit = 1 << 20;

struct CellRange {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    friend constexpr bool operator==(CellRange, CellRange) = default;
};

struct PlacedTile {
    Cell cell;
    Tile tile;
};

/// Tiles on a grid with no edges, in immutable square chunks that copies share.
class TileGrid {
public:
    static constexpr int chunkShift = 5;
    static constexpr int chunkSide = 1 << chunkShift;
    /// Row by row.
    using Tiles = std::array<Tile, std::size_t{chunkSide} * chunkSide>;

    struct Chunk {
        /// In chunks: its first cell is at `place` times chunkSide.
        Cell place;
        /// Never null, never all empty.
        std::shared_ptr<const Tiles> tiles;
    };

    TileGrid() = default;
    /// The chunks must be sorted by place.
    explicit TileGrid(std::vector<Chunk> chunks) : chunks_(std::move(chunks)) {}

    static constexpr Cell chunkOf(Cell cell) { return {cell.x >> chunkShift, cell.y >> chunkShift}; }
    static constexpr int indexInChunk(Cell cell) {
        return (cell.y & (chunkSide - 1)) * chunkSide + (cell.x & (chunkSide - 1));
    }

    bool empty() const { return chunks_.empty(); }
    Tile at(Cell cell) const;
    const Tiles* findChunk(Cell place) const;
    /// Sorted by place.
    std::span<const Chunk> chunks() const { return chunks_; }
    /// The smallest range that holds every tile.
    std::optional<CellRange> extent() const;

    /// An empty tile erases. Each call copies the chunks that it touches, so set many at once.
    void set(std::span<const PlacedTile> tiles);
    /// Fills `range` from tiles given row by row.
    void set(CellRange range, std::span<const Tile> rows);

    /// Calls `visit` with the place of each chunk that is not shared with `before`.
    void forEachChangeSince(const TileGrid& before, const std::function<void(Cell)>& visit) const;

    bool operator==(const TileGrid& other) const;

private:
    class Draft;

    std::vector<Chunk> chunks_;
};

} // namespace leapwright
