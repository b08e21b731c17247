#include "core/level/tile_grid.hpp"

#include "core/level/sorted_pairs.hpp"

#include <algorithm>
#include <climits>
#include <map>

namespace leapwright {
namespace {

constexpr auto placeOfChunk = [](const TileGrid::Chunk& chunk) { return chunk.place; };

} // namespace

/// Private copies of the chunks that one call to `set` writes to.
class TileGrid::Draft {
public:
    explicit Draft(TileGrid& grid) : grid_(grid) {}

    void write(Cell cell, Tile tile) {
        const Cell place = chunkOf(cell);
        if (current_ == nullptr || place != currentPlace_) {
            auto& copy = copies_[place];
            if (!copy) {
                const Tiles* old = grid_.findChunk(place);
                copy = old != nullptr ? std::make_shared<Tiles>(*old) : std::make_shared<Tiles>();
            }
            current_ = copy.get();
            currentPlace_ = place;
        }
        (*current_)[indexInChunk(cell)] = tile;
    }

    void commit() {
        std::vector<Chunk> written;
        for (auto& [place, tiles] : copies_) {
            written.push_back({place, std::move(tiles)});
        }
        std::vector<Chunk> merged;
        forEachPairByKey(grid_.chunks_, written, placeOfChunk, [&](const Chunk* old, const Chunk* now) {
            if (now == nullptr || (old != nullptr && *old->tiles == *now->tiles)) {
                merged.push_back(*old);
            } else if (!std::ranges::all_of(*now->tiles, &Tile::empty)) {
                merged.push_back(*now);
            }
        });
        grid_.chunks_ = std::move(merged);
    }

private:
    TileGrid& grid_;
    std::map<Cell, std::shared_ptr<Tiles>> copies_;
    Tiles* current_ = nullptr;
    Cell currentPlace_;
};

const TileGrid::Tiles* TileGrid::findChunk(Cell place) const {
    const auto found = std::ranges::lower_bound(chunks_, place, {}, &Chunk::place);
    return found != chunks_.end() && found->place == place ? found->tiles.get() : nullptr;
}

Tile TileGrid::at(Cell cell) const {
    const Tiles* tiles = findChunk(chunkOf(cell));
    return tiles != nullptr ? (*tiles)[indexInChunk(cell)] : Tile{};
}

std::optional<CellRange> TileGrid::extent() const {
    if (empty()) {
        return std::nullopt;
    }
    Cell least{INT_MAX, INT_MAX};
    Cell most{INT_MIN, INT_MIN};
    for (const Chunk& chunk : chunks_) {
        for (int i = 0; i < chunkSide * chunkSide; ++i) {
            if (!(*chunk.tiles)[i].empty()) {
                const Cell cell{chunk.place.x * chunkSide + i % chunkSide, chunk.place.y * chunkSide + i / chunkSide};
                least = {std::min(least.x, cell.x), std::min(least.y, cell.y)};
                most = {std::max(most.x, cell.x), std::max(most.y, cell.y)};
            }
        }
    }
    return CellRange{least.x, least.y, most.x - least.x + 1, most.y - least.y + 1};
}

void TileGrid::set(std::span<const PlacedTile> tiles) {
    Draft draft(*this);
    for (const PlacedTile& placed : tiles) {
        draft.write(placed.cell, placed.tile);
    }
    draft.commit();
}

void TileGrid::set(CellRange range, std::span<const Tile> rows) {
    Draft draft(*this);
    auto tile = rows.begin();
    for (int y = range.y; y < range.y + range.height; ++y) {
        for (int x = range.x; x < range.x + range.width; ++x) {
            draft.write({x, y}, *tile++);
        }
    }
    draft.commit();
}

void TileGrid::forEachChangeSince(const TileGrid& before, const std::function<void(Cell)>& visit) const {
    forEachPairByKey(before.chunks_, chunks_, placeOfChunk, [&](const Chunk* old, const Chunk* now) {
        if (old == nullptr || now == nullptr || old->tiles != now->tiles) {
            visit(old != nullptr ? old->place : now->place);
        }
    });
}

bool TileGrid::operator==(const TileGrid& other) const {
    return std::ranges::equal(chunks_, other.chunks_, [](const Chunk& a, const Chunk& b) {
        return a.place == b.place && (a.tiles == b.tiles || *a.tiles == *b.tiles);
    });
}

} // namespace leapwright
