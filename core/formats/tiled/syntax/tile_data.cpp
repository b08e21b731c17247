#include "core/formats/tiled/syntax/tile_data.hpp"

#include "core/formats/limits.hpp"

#include <boost/beast/core/detail/base64.hpp>
#include <boost/endian/conversion.hpp>
#include <fmt/format.h>

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

#include <algorithm>
#include <charconv>
#include <cstring>

namespace leapwright {
namespace {

namespace base64 = boost::beast::detail::base64;

constexpr int zlibWindow = 15;
constexpr int gzipWindow = zlibWindow + 16;
constexpr int eitherWindow = zlibWindow + 32;

bool isBlank(char c) {
    return c == ' ' || c == '\n' || c == '\r' || c == '\t';
}

std::size_t cellCountOf(CellRange range) {
    return static_cast<std::size_t>(range.width) * range.height;
}

OrCause<std::vector<Tile>> decodeCsv(std::string_view text, CellRange range) {
    std::vector<Tile> tiles;
    tiles.reserve(std::min(cellCountOf(range), text.size()));
    const char* const end = text.data() + text.size();
    const auto isSeparator = [](char c) { return c == ',' || isBlank(c); };
    for (const char* at = text.data(); (at = std::find_if_not(at, end, isSeparator)) != end;) {
        if (tiles.size() == cellCountOf(range)) {
            return std::unexpected(
                fmt::format("there are more tiles than its {} × {} cells", range.width, range.height));
        }
        Tile tile;
        const auto [next, error] = std::from_chars(at, end, tile.bits);
        if (error != std::errc() || (next != end && !isSeparator(*next))) {
            return std::unexpected(fmt::format("tile {} is not a tile number", tiles.size() + 1));
        }
        tiles.push_back(tile);
        at = next;
    }
    return tiles;
}

/// Returns how many bytes came out; nothing if the data is broken or would overfill `out`.
std::optional<std::size_t> unpack(std::string_view packed, std::string_view compression, std::span<std::byte> out) {
    if (compression == "zstd") {
        const std::size_t size = ZSTD_decompress(out.data(), out.size(), packed.data(), packed.size());
        return ZSTD_isError(size) != 0 ? std::nullopt : std::optional(size);
    }
    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(out.data());
    stream.avail_out = static_cast<uInt>(out.size());
    const bool whole = inflateInit2(&stream, eitherWindow) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    return whole ? std::optional<std::size_t>(stream.total_out) : std::nullopt;
}

std::string pack(std::span<const std::byte> bytes, std::string_view compression) {
    std::string packed(ZSTD_compressBound(bytes.size()) + compressBound(bytes.size()), '\0');
    if (compression == "zstd") {
        packed.resize(ZSTD_compress(packed.data(), packed.size(), bytes.data(), bytes.size(), ZSTD_CLEVEL_DEFAULT));
        return packed;
    }
    // Above this level a big layer takes several times as long, to shrink by a few per cent.
    constexpr int effort = 3;
    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
    stream.avail_in = static_cast<uInt>(bytes.size());
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = static_cast<uInt>(packed.size());
    deflateInit2(&stream, effort, Z_DEFLATED, compression == "gzip" ? gzipWindow : zlibWindow, 8, Z_DEFAULT_STRATEGY);
    deflate(&stream, Z_FINISH);
    deflateEnd(&stream);
    packed.resize(stream.total_out);
    return packed;
}

OrCause<std::string> bytesOfBase64(std::string_view text) {
    std::string digits(text);
    std::erase_if(digits, isBlank);
    digits.erase(digits.find_last_not_of('=') + 1);
    std::string bytes(base64::decoded_size(digits.size()) + 3, '\0');
    const auto [written, read] = base64::decode(bytes.data(), digits.data(), digits.size());
    if (read != digits.size()) {
        return std::unexpected<std::string>("the tile data is not base64");
    }
    bytes.resize(written);
    return bytes;
}

OrCause<std::vector<Tile>> decodeBytes(std::string_view bytes, std::string_view compression, CellRange range) {
    std::vector<Tile> tiles;
    std::size_t size = bytes.size();
    if (compression.empty()) {
        tiles.resize(size / sizeof(Tile) + 1);
        std::ranges::copy(std::as_bytes(std::span(bytes)), std::as_writable_bytes(std::span(tiles)).begin());
    } else if (compression == "zlib" || compression == "gzip" || compression == "zstd") {
        tiles.resize(cellCountOf(range) + 1);
        const auto unpacked = unpack(bytes, compression, std::as_writable_bytes(std::span(tiles)));
        if (!unpacked) {
            return std::unexpected(fmt::format("the {} data is corrupt, or holds more than the layer's {} × {} cells",
                                               compression, range.width, range.height));
        }
        size = *unpacked;
    } else {
        return std::unexpected(fmt::format("the compression \"{:.40}\" is none of zlib, gzip and zstd", compression));
    }
    if (size % sizeof(Tile) != 0) {
        return std::unexpected<std::string>("the tile data ends in the middle of a tile");
    }
    tiles.resize(size / sizeof(Tile));
    for (Tile& tile : tiles) {
        boost::endian::little_to_native_inplace(tile.bits);
    }
    return tiles;
}

} // namespace

OrCause<CellRange> CellBudget::claim(const Record& keys) {
    const auto start = [&](std::string_view key) {
        return wholeNumberIn(keys[key].number(), 1 - cellLimit, cellLimit);
    };
    const auto x = start("x");
    const auto y = start("y");
    const auto width = wholeNumberIn(keys["width"], 0, cellLimit);
    const auto height = wholeNumberIn(keys["height"], 0, cellLimit);
    if (!x || !y || !width || !height || *x + *width > cellLimit || *y + *height > cellLimit) {
        return std::unexpected(
            fmt::format("its width, height and place must be whole numbers of cells, within {} of zero", cellLimit));
    }
    const CellRange range{static_cast<int>(*x), static_cast<int>(*y), static_cast<int>(*width),
                          static_cast<int>(*height)};
    constexpr std::size_t mostCells = limits::decompressedBytes / sizeof(Tile);
    cells_ += cellCountOf(range);
    if (cells_ > mostCells) {
        return std::unexpected(fmt::format("its {} × {} cells take the map past the limit of {} cells in all",
                                           range.width, range.height, mostCells));
    }
    return range;
}

std::optional<std::string> faultInTileCount(std::size_t found, CellRange range) {
    if (found == cellCountOf(range)) {
        return std::nullopt;
    }
    return fmt::format("there are {} tiles for its {} × {} cells", found, range.width, range.height);
}

OrCause<std::vector<Tile>> decodeTiles(std::string_view text, const Record& layer, CellRange range) {
    const std::string& encoding = layer["encoding"].text();
    if (encoding.empty()) {
        return decodeCsv(text, range);
    }
    if (encoding != "base64") {
        return std::unexpected(fmt::format("the encoding \"{:.40}\" is neither csv nor base64", encoding));
    }
    return bytesOfBase64(text).and_then(
        [&](const std::string& bytes) { return decodeBytes(bytes, layer["compression"].text(), range); });
}

void appendCsv(std::string& out, const TileBlock& block) {
    constexpr std::size_t longestNumber = 10;
    std::string row(block.range.width * (longestNumber + 1), '\0');
    for (int y = 0; y < block.range.height; ++y) {
        char* at = row.data();
        for (const Tile tile :
             std::span(block.tiles).subspan(std::size_t{1} * y * block.range.width, block.range.width)) {
            at = std::to_chars(at, at + longestNumber, tile.bits).ptr;
            *at++ = ',';
        }
        out += '\n';
        out.append(row.data(), at);
    }
    if (!block.tiles.empty()) {
        out.back() = '\n';
    }
}

std::string encodeBase64Tiles(const TileBlock& block, std::string_view compression) {
    std::vector<Tile> tiles = block.tiles;
    for (Tile& tile : tiles) {
        boost::endian::native_to_little_inplace(tile.bits);
    }
    const std::string packed = compression.empty() ? "" : pack(std::as_bytes(std::span(tiles)), compression);
    const auto bytes = compression.empty() ? std::as_bytes(std::span(tiles)) : std::as_bytes(std::span(packed));
    std::string text(base64::encoded_size(bytes.size()), '\0');
    base64::encode(text.data(), bytes.data(), bytes.size());
    return text;
}

} // namespace leapwright
