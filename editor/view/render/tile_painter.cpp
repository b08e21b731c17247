#include "editor/view/render/tile_painter.hpp"

#include "core/level/tile_shapes.hpp"
#include "editor/view/looks/palette.hpp"
#include "editor/view/render/object_painter.hpp"

namespace leapwright::render {
namespace {

/// Like tiles side by side, drawn as one object.
struct TileRun {
    Cell first;
    int length = 1;
    Tile tile;
    Role role = Role::Decoration;
    /// Water with more above it, which has no waves.
    bool submerged = false;

    Box box(const Layer& layer) const {
        return layer.boxOf(first).united(layer.boxOf({first.x + length - 1, first.y}));
    }
    Body body() const {
        const Body slope = tile.has(Tile::flipX) ? Body::SlopeDown : Body::SlopeUp;
        return role == Role::Solid ? Body::Solid : role == Role::Slope ? slope : Body::None;
    }
};

int cellAt(double coordinate, double offset, double side) {
    return static_cast<int>(std::clamp(std::floor((coordinate - offset) / side), -1.0 * cellLimit, 1.0 * cellLimit));
}

/// Row by row from the top, as Tiled draws them.
template <class Visit>
void forEachTileIn(const Layer& layer, const Box& area, Visit&& visit) {
    const auto chunks = layer.tiles.chunks();
    if (chunks.empty()) {
        return;
    }
    constexpr int side = TileGrid::chunkSide;
    const int left = cellAt(area.x, layer.offset.x, layer.cellSize.x);
    const int right = cellAt(area.right(), layer.offset.x, layer.cellSize.x);
    const int top = std::max(cellAt(area.y, layer.offset.y, layer.cellSize.y), chunks.front().place.y * side);
    const int bottom =
        std::min(cellAt(area.bottom(), layer.offset.y, layer.cellSize.y), (chunks.back().place.y + 1) * side - 1);
    for (int y = top; y <= bottom; ++y) {
        const Cell last = TileGrid::chunkOf({right, y});
        auto chunk = std::ranges::lower_bound(chunks, TileGrid::chunkOf({left, y}), {}, &TileGrid::Chunk::place);
        for (; chunk != chunks.end() && chunk->place <= last; ++chunk) {
            const int begin = chunk->place.x * side;
            for (int x = std::max(left, begin); x <= std::min(right, begin + side - 1); ++x) {
                if (const Tile tile = (*chunk->tiles)[TileGrid::indexInChunk({x, y})]; !tile.empty()) {
                    visit(Cell{x, y}, tile);
                }
            }
        }
    }
}

void addToRuns(std::vector<TileRun>& runs, const Level& level, const Layer& layer, Cell cell, Tile tile) {
    const Role role = drawnRoleOf(layer, level.sourceOf(tile));
    const Tile above = role == Role::Water ? layer.tiles.at({cell.x, cell.y - 1}) : Tile{};
    const bool submerged = !above.empty();
    const bool joins = role == Role::Solid || role == Role::OneWay || role == Role::Water;
    if (TileRun* last = runs.empty() ? nullptr : &runs.back();
        joins && last != nullptr && last->role == role && last->submerged == submerged &&
        cell == Cell{last->first.x + last->length, last->first.y}) {
        ++last->length;
    } else {
        runs.push_back({cell, 1, tile, role, submerged});
    }
}

void paintRun(Easel& easel, Scene& scene, const Layer& layer, const TileRun& run, std::span<const Ground> grounds) {
    const Box box = run.box(layer);
    if (run.role == Role::Decoration) {
        const Tileset* tileset = scene.level().sourceOf(run.tile).tileset;
        if (tileset != nullptr && tileset->builtIn) {
            easel.repeat("back_wall", {0, 0, 32, 32}, box);
        } else {
            easel.sprite("missing", box);
        }
        return;
    }
    Object object{.kind = std::string(infoOf(run.role).kind), .box = box};
    if (run.body() == Body::SlopeDown) {
        object.fields.set("rises", "left");
    } else if (run.submerged) {
        object.fields.set("submerged", true);
    }
    findLook(object.kind)->paint(easel, {.object = object, .appearance = {.box = box}, .grounds = grounds});
}

} // namespace

Role drawnRoleOf(const Layer& layer, const TileSource& source) {
    if (source.tileset != nullptr && source.tileset->builtIn) {
        return source.tileset->roleOf(source.index).value_or(Role::Decoration);
    }
    return roleOf(layer, source);
}

void addGroundsOfTiles(Scene& scene, const Layer& layer, const Box& area, std::vector<Ground>& grounds) {
    std::vector<TileRun> runs;
    forEachTileIn(layer, area, [&](Cell cell, Tile tile) {
        if (scene.images.tile(scene.level(), tile).isNull()) {
            addToRuns(runs, scene.level(), layer, cell, tile);
        }
    });
    for (const TileRun& run : runs) {
        if (run.body() != Body::None) {
            grounds.push_back({run.box(layer), run.body()});
        } else if (run.role == Role::Water) {
            grounds.push_back({run.box(layer), Body::Solid, false});
        }
    }
}

Dependence paintTiles(Easel& easel, Scene& scene, const Layer& layer, const Conditions& conditions,
                      const std::function<std::span<const Ground>()>& grounds) {
    const Level& level = scene.level();
    const Box area = easel.visible().grown(std::max(scene.overhangOf(layer), artMargin));
    Dependence dependence;
    std::vector<TileRun> runs;
    forEachTileIn(layer, area, [&](Cell cell, Tile tile) {
        const TileSource source = level.sourceOf(tile);
        if (roleOf(layer, source) == Role::Pickup) {
            dependence.onProgress = true;
            if (conditions.moment.markOf(tileId(layer.id, cell)) != nullptr) {
                return;
            }
        }
        if (const QImage picture = scene.images.tile(level, tile); picture.isNull()) {
            addToRuns(runs, level, layer, cell, tile);
        } else {
            easel.picture(picture, tileBoxOf(layer, cell, tile, source));
        }
    });
    // Soil's trim reaches over the wall behind it, and all else stands in front of that.
    std::ranges::stable_sort(runs, {}, [](const TileRun& run) {
        return run.role == Role::Decoration ? 0 : run.body() != Body::None ? 1 : 2;
    });
    for (const TileRun& run : runs) {
        if (run.box(layer).grown(artMargin / 2).overlaps(easel.visible())) {
            paintRun(easel, scene, layer, run, grounds());
        }
    }
    return dependence;
}

void paintTile(Easel& easel, Scene& scene, const Layer& layer, Cell cell, Tile tile, std::span<const Ground> grounds) {
    const TileSource source = scene.level().sourceOf(tile);
    if (const QImage picture = scene.images.tile(scene.level(), tile); !picture.isNull()) {
        easel.picture(picture, tileBoxOf(layer, cell, tile, source));
    } else if (!tile.empty()) {
        paintRun(easel, scene, layer, {cell, 1, tile, drawnRoleOf(layer, source)}, grounds);
    }
}

} // namespace leapwright::render
