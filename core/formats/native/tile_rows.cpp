#include "core/formats/native/tile_rows.hpp"

#include "core/formats/io/text.hpp"

#include <fmt/format.h>

#include <charconv>
#include <map>

namespace leapwright {
namespace {

constexpr int rowChunkSide = TileGrid::chunkSide;

/// The runs of one row, without the empty cells at its ends.
class RowWriter {
public:
    /// The cells of one chunk, from `column` on.
    void add(int column, std::span<const Tile> tiles) {
        constexpr std::size_t longestRun = 20;
        text_.resize(std::max(text_.size(), length_ + (tiles.size() + 2) * longestRun));
        if (column != next_ && length_ + count_ > 0) {
            extend({}, column - next_);
        }
        for (const Tile tile : tiles) {
            if (length_ + count_ > 0 || !tile.empty()) {
                first_ = length_ + count_ > 0 ? first_ : column;
                extend(tile.empty() ? Tile() : tile, 1);
            }
            ++column;
        }
        next_ = column;
    }

    void finish(int row, List& rows) {
        if (!tile_.empty()) {
            endRun();
        }
        if (length_ > 0) {
            rows.emplace_back(List{first_, row, std::string_view(text_.data(), length_ - 1)});
        }
        length_ = 0;
        count_ = 0;
        tile_ = {};
    }

private:
    void extend(Tile tile, int count) {
        if (tile != tile_ && count_ > 0) {
            endRun();
        }
        tile_ = tile;
        count_ += count;
    }

    void endRun() {
        char* const end = text_.data() + text_.size();
        char* at = std::to_chars(text_.data() + length_, end, tile_.bits).ptr;
        if (count_ > 1) {
            *at = '*';
            at = std::to_chars(at + 1, end, count_).ptr;
        }
        *at = ' ';
        length_ = at + 1 - text_.data();
        count_ = 0;
    }

    std::string text_;
    std::size_t length_ = 0;
    Tile tile_;
    std::uint32_t count_ = 0;
    int first_ = 0;
    int next_ = 0;
};

class RowReader {
public:
    explicit RowReader(std::size_t& chunkCount) : chunkCount_(chunkCount) {}

    std::optional<std::string> read(const List& row) {
        if (row.size() != 3 || !isCoordinate(row[0]) || !isCoordinate(row[1]) || !row[2].isText()) {
            return fmt::format(R"(a row of tiles is [column, row, "numbers"], within {} cells of zero)", cellLimit - 1);
        }
        Cell cell{static_cast<int>(row[0].number()), static_cast<int>(row[1].number())};
        const char* at = row[2].text().data();
        const char* const end = at + row[2].text().size();
        while (at != end) {
            if (*at == ' ' || *at == ',') {
                ++at;
                continue;
            }
            std::uint64_t bits = 0;
            std::uint64_t count = 1;
            const char* after = readDigits(at, bits);
            if (after != at && *after == '*') {
                after = readDigits(after + 1, count);
            }
            if (after == at || after[-1] == '*' || bits > UINT32_MAX ||
                (after != end && *after != ' ' && *after != ',')) {
                return fmt::format(R"(tiles are numbers such as "7" or "7*20", not "{:.20}")",
                                   std::string_view(at, end - at));
            }
            if (count > static_cast<std::uint64_t>(cellLimit - cell.x)) {
                return fmt::format("this row goes on past the limit of column {}", cellLimit - 1);
            }
            const Tile tile{static_cast<std::uint32_t>(bits)};
            if (!tile.empty() && !fill(cell, static_cast<int>(count), tile)) {
                return tooManyCells();
            }
            cell.x += static_cast<int>(count);
            at = after == end ? end : after + 1;
        }
        return std::nullopt;
    }

    TileGrid grid() const {
        std::vector<TileGrid::Chunk> chunks;
        for (const auto& [place, tiles] : chunks_) {
            chunks.push_back({place, tiles});
        }
        return TileGrid(std::move(chunks));
    }

private:
    static bool isCoordinate(const Value& value) {
        return value.isNumber() && std::abs(value.number()) < cellLimit && value.number() == std::floor(value.number());
    }

    bool fill(Cell cell, int count, Tile tile) {
        // Rows may overlap, so the work has a limit as well as the memory.
        filled_ += count;
        if (filled_ > limits::cells) {
            return false;
        }
        while (count > 0) {
            if (const Cell place = TileGrid::chunkOf(cell); (current_ == nullptr || place != place_) && !enter(place)) {
                return false;
            }
            const int here = std::min(count, rowChunkSide - (cell.x & (rowChunkSide - 1)));
            std::fill_n(current_->begin() + TileGrid::indexInChunk(cell), here, tile);
            cell.x += here;
            count -= here;
        }
        return true;
    }

    bool enter(Cell place) {
        auto& tiles = chunks_[place];
        if (!tiles) {
            if (++chunkCount_ > mostChunks) {
                return false;
            }
            tiles = std::make_shared<TileGrid::Tiles>();
        }
        place_ = place;
        current_ = tiles.get();
        return true;
    }

    std::size_t& chunkCount_;
    std::size_t filled_ = 0;
    std::map<Cell, std::shared_ptr<TileGrid::Tiles>> chunks_;
    Cell place_;
    TileGrid::Tiles* current_ = nullptr;
};

void appendBandRows(std::span<const TileGrid::Chunk> band, List& rows) {
    RowWriter row;
    for (int y = 0; y < rowChunkSide; ++y) {
        for (const TileGrid::Chunk& chunk : band) {
            row.add(chunk.place.x * rowChunkSide, std::span(*chunk.tiles).subspan(y * rowChunkSide, rowChunkSide));
        }
        row.finish(band.front().place.y * rowChunkSide + y, rows);
    }
}

} // namespace

std::string tooManyCells() {
    return fmt::format("the tile layers cover more than the limit of {} cells", limits::cells);
}

List rowsOf(const TileGrid& tiles) {
    List rows;
    const auto chunks = tiles.chunks();
    for (auto first = chunks.begin(); first != chunks.end();) {
        const auto last =
            std::find_if(first, chunks.end(), [&](const auto& chunk) { return chunk.place.y != first->place.y; });
        appendBandRows({first, last}, rows);
        first = last;
    }
    return rows;
}

std::expected<TileGrid, Fault> tilesFromRows(const List& rows, std::size_t& chunks) {
    RowReader reader(chunks);
    for (std::size_t index = 0; index < rows.size(); ++index) {
        if (auto cause = reader.read(rows[index].list())) {
            return std::unexpected(Fault{{std::to_string(index)}, std::move(*cause)});
        }
    }
    return reader.grid();
}

} // namespace leapwright
