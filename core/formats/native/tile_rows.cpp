#include "core/formats/native/tile_rows.hpp"

#include "core/formats/limits.hpp"

#include <fmt/format.h>

#include <charconv>
#include <map>

namespace leapwright {
namespace {

constexpr int rowChunkSide = TileGrid::chunkSide;

/// The runs of one row, without the empty cells at its ends.
class RowWriter {
public:
    void add(int column, Tile tile) {
        if (count_ == 0) {
            first_ = column;
        } else if (column != next_ || tile != tile_) {
            appendRun(tile_.bits, std::exchange(count_, 0));
            appendRun(0, column - next_);
        }
        tile_ = tile;
        ++count_;
        next_ = column + 1;
    }

    void finish(int row, List& rows) {
        if (count_ > 0) {
            appendRun(tile_.bits, std::exchange(count_, 0));
            text_.pop_back();
            rows.emplace_back(List{first_, row, text_});
            text_.clear();
        }
    }

private:
    void appendRun(std::uint32_t bits, int count) {
        if (count > 0) {
            appendDigits(bits, count > 1 ? '*' : ' ');
        }
        if (count > 1) {
            appendDigits(count, ' ');
        }
    }

    void appendDigits(std::uint32_t number, char after) {
        const fmt::format_int digits(number);
        text_.append(digits.data(), digits.size()).push_back(after);
    }

    std::string text_;
    Tile tile_;
    int count_ = 0;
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
        while ((at = std::find_if(at, end, [](char c) { return c != ' ' && c != ','; })) != end) {
            Tile tile;
            std::uint32_t count = 1;
            auto read = std::from_chars(at, end, tile.bits);
            if (read.ec == std::errc() && *read.ptr == '*') {
                read = std::from_chars(read.ptr + 1, end, count);
            }
            if (read.ec != std::errc()) {
                return fmt::format(R"(tiles are numbers such as "7" or "7*20", not "{:.20}")",
                                   std::string_view(at, end - at));
            }
            if (count > static_cast<std::uint32_t>(cellLimit - cell.x)) {
                return fmt::format("this row goes on past the limit of column {}", cellLimit - 1);
            }
            if (!tile.empty() && !fill(cell, static_cast<int>(count), tile)) {
                return fmt::format("the tile layers cover more than the limit of {} cells", limits::cells);
            }
            cell.x += static_cast<int>(count);
            at = read.ptr;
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
        if ((filled_ += count) > limits::cells) {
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
            if (++chunkCount_ * std::tuple_size_v<TileGrid::Tiles> > limits::cells) {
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
            for (int x = 0; x < rowChunkSide; ++x) {
                if (const Tile tile = (*chunk.tiles)[y * rowChunkSide + x]; !tile.empty()) {
                    row.add(chunk.place.x * rowChunkSide + x, tile);
                }
            }
        }
        row.finish(band.front().place.y * rowChunkSide + y, rows);
    }
}

} // namespace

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

tl::expected<TileGrid, Fault> tilesFromRows(const List& rows, std::size_t& chunks) {
    RowReader reader(chunks);
    for (std::size_t index = 0; index < rows.size(); ++index) {
        if (auto cause = reader.read(rows[index].list())) {
            return tl::unexpected(Fault{{std::to_string(index)}, std::move(*cause)});
        }
    }
    return reader.grid();
}

} // namespace leapwright
