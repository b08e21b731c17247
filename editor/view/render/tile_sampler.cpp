#include "editor/view/render/tile_painter.hpp"

namespace leapwright::render {
namespace {

/// Where a pixel's centre lies along one axis of a layer.
struct Spot {
    int cell;
    /// In the pixels of a swatch.
    int within;
};

Spot spotAt(double cells, int swatchSide) {
    const double cell = std::floor(std::clamp(cells, -1.0 * cellLimit, 1.0 * cellLimit));
    return {static_cast<int>(cell), static_cast<int>(std::clamp((cells - cell) * swatchSide, 0.0, swatchSide - 1.0))};
}

QImage builtInPicture(Scene& scene, const Layer& layer, Tile tile, bool covered) {
    constexpr int side = 16;
    Layer plain{.cellSize = {side, side}, .role = layer.role};
    std::vector<Ground> grounds{{{-side, 0, side, side}, Body::Solid, false},
                                {{side, 0, side, side}, Body::Solid, false},
                                {{-side, side, 3 * side, side}, Body::Solid, false}};
    if (covered) {
        grounds.push_back({{0, -side, side, side}, Body::Solid, false});
    }
    QImage picture = transparentImage({side, side});
    ImageTarget target(picture);
    Easel easel(target, scene.art, {});
    paintTile(easel, scene, plain, {}, tile, grounds);
    return picture;
}

const QRgb* swatchOf(Scene& scene, const Layer& layer, Tile tile, bool covered, int side) {
    const auto role = static_cast<std::uint64_t>(layer.role.value_or(Role::Decoration));
    const auto key =
        std::uint64_t{tile.bits} | std::uint64_t{covered} << 32 | static_cast<std::uint64_t>(side) << 33 | role << 40;
    std::vector<QRgb>& swatch = scene.swatches[key];
    if (swatch.empty()) {
        const QImage own = scene.images.tile(scene.level(), tile);
        const QImage small = (own.isNull() ? builtInPicture(scene, layer, tile, covered) : own)
                                 .scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                                 .convertToFormat(QImage::Format_ARGB32_Premultiplied);
        const auto* pixels = reinterpret_cast<const QRgb*>(small.constBits());
        swatch.assign(pixels, pixels + side * side);
    }
    return swatch.data();
}

/// Says whether there is any tile.
bool readRow(const TileGrid& grid, std::span<const Spot> columns, int y, std::vector<Tile>& tiles) {
    const TileGrid::Tiles* chunk = nullptr;
    std::optional<int> chunkColumn;
    bool any = false;
    for (std::size_t i = 0; i < columns.size(); ++i) {
        const Cell cell{columns[i].cell, y};
        if (const Cell place = TileGrid::chunkOf(cell); place.x != chunkColumn) {
            chunk = grid.findChunk(place);
            chunkColumn = place.x;
        }
        tiles[i] = chunk != nullptr ? (*chunk)[TileGrid::indexInChunk(cell)] : Tile{};
        any = any || !tiles[i].empty();
    }
    return any;
}

} // namespace

bool hasTinyCells(const Scene& scene, const Layer& layer, double scale) {
    const double pixels = std::min(layer.cellSize.x, layer.cellSize.y) * scale;
    // Sampling shrinks a large tile into its cell, which shows sooner.
    return pixels < (scale >= 0.75 ? 2 : scene.overhangOf(layer) > 0 ? 5 : 8);
}

void sampleTiles(ImageTarget& target, Scene& scene, const Layer& layer, const Projection& projection) {
    const Box first = projection(layer.boxOf({}));
    const Vec2 cell = layer.cellSize * projection.scale;
    const int side = cell.x > 5 ? 8 : cell.x > 2.5 ? 4 : cell.x > 1.3 ? 2 : 1;
    const auto width = static_cast<std::size_t>(target.size().width());
    std::vector<Spot> columns;
    for (std::size_t x = 0; x < width; ++x) {
        columns.push_back(spotAt((static_cast<double>(x) + 0.5 - first.x) / cell.x, side));
    }
    const auto rowAt = [&](int y) { return spotAt((y + 0.5 - first.y) / cell.y, side); };

    constexpr std::array<QRgb, 64> blank{};
    std::vector<Tile> tiles(width);
    std::vector<Tile> above(width);
    std::vector<const QRgb*> swatches(width);
    std::vector<QRgb> line(width);
    int readY = std::min(rowAt(0).cell - 1, rowAt(-1).cell);
    bool any = readRow(layer.tiles, columns, readY, tiles);
    for (int y = 0; y < target.size().height(); ++y) {
        const Spot row = rowAt(y);
        if (std::exchange(readY, row.cell) != row.cell) {
            std::swap(tiles, above);
            any = readRow(layer.tiles, columns, row.cell, tiles);
            for (std::size_t x = 0; any && x < width; ++x) {
                if (x > 0 && tiles[x] == tiles[x - 1] && above[x].empty() == above[x - 1].empty()) {
                    swatches[x] = swatches[x - 1];
                } else {
                    swatches[x] =
                        tiles[x].empty() ? blank.data() : swatchOf(scene, layer, tiles[x], !above[x].empty(), side);
                }
            }
        }
        if (any) {
            for (std::size_t x = 0; x < width; ++x) {
                line[x] = swatches[x][row.within * side + columns[x].within];
            }
            target.blend(0, y, line);
        }
    }
}

} // namespace leapwright::render
