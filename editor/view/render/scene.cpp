#include "editor/view/render/scene.hpp"

#include "core/level/tile_shapes.hpp"
#include "editor/view/render/object_painter.hpp"

namespace leapwright::render {
namespace {

/// Indexing fewer takes under 5 ms.
constexpr std::size_t objectsWorthAThread = 15'000;

bool looksAlike(const Layer& a, const Layer& b) {
    const auto lookOf = [](const Layer& layer) {
        return std::tie(layer.id, layer.type, layer.visible, layer.opacity, layer.parallax, layer.tint, layer.offset,
                        layer.cellSize, layer.role, layer.image, layer.repeatX, layer.repeatY);
    };
    return lookOf(a) == lookOf(b);
}

Vec2 heroSizeOf(const Level& level) {
    return {level.tuning.playerWidth, level.tuning.playerHeight};
}

/// Soil that ends on the bounds is drawn as if it went on.
void addRim(Damage& damage, const Box& bounds) {
    damage.add({bounds.x, bounds.y, 0, bounds.height});
    damage.add({bounds.right(), bounds.y, 0, bounds.height});
    damage.add({bounds.x, bounds.bottom(), bounds.width, 0});
}

} // namespace

void Scene::setLevel(Level level) {
    latest_ = std::move(level);
    // The rest of the editor has its own catching up to do before the next frame.
    if (!headStart_.valid() && latest_->objects.size() > objectsWorthAThread && latest_->objects != level_.objects) {
        headStart_ = std::async(std::launch::async, [before = level_, next = Indexed{*latest_, objects_}]() mutable {
            next.objects.update(before, next.level, next.damage);
            return std::move(next);
        });
    }
}

double Scene::margin() const {
    return std::max(artMargin, level_.tuning.playerHeight + level_.tuning.playerWidth);
}

double Scene::overhangOf(const Layer& layer) const {
    const double side = std::max(largestTile_.x, largestTile_.y);
    return std::max(side - std::min(layer.cellSize.x, layer.cellSize.y), 0.0) + largestTileOffset_;
}

void Scene::measureTiles() {
    largestTile_ = {};
    largestTileOffset_ = 0;
    const auto include = [this](Vec2 size) {
        largestTile_ = {std::max(largestTile_.x, size.x), std::max(largestTile_.y, size.y)};
    };
    for (const auto& tileset : level_.tilesets) {
        if (!tileset->builtIn) {
            include(tileset->tileSize);
            largestTileOffset_ =
                std::max({largestTileOffset_, std::abs(tileset->drawOffset.x), std::abs(tileset->drawOffset.y)});
            for (const auto& [index, info] : tileset->tiles) {
                include(tileset->sizeOf(index));
            }
        }
    }
}

void Scene::noteTileChanges(const Level& level, Damage& damage) const {
    for (std::size_t i = 0; i < level.layers.size(); ++i) {
        const Layer& layer = level.layers[i];
        layer.tiles.forEachChangeSince(level_.layers[i].tiles, [&](Cell place) {
            // A brush changes a few cells of a chunk, and only they need drawing again.
            const TileGrid::Tiles* old = level_.layers[i].tiles.findChunk(place);
            const TileGrid::Tiles* now = layer.tiles.findChunk(place);
            std::optional<Box> changed;
            for (int at = 0; at < TileGrid::chunkSide * TileGrid::chunkSide && !damage.everywhere; ++at) {
                if ((old != nullptr ? (*old)[at] : Tile{}) != (now != nullptr ? (*now)[at] : Tile{})) {
                    const Box cell = layer.boxOf({place.x * TileGrid::chunkSide + at % TileGrid::chunkSide,
                                                  place.y * TileGrid::chunkSide + at / TileGrid::chunkSide});
                    changed = changed.value_or(cell).united(cell);
                }
            }
            if (changed) {
                damage.add(changed->grown(overhangOf(layer)));
            }
        });
    }
}

Damage Scene::catchUpWithObjects() {
    Indexed indexed = headStart_.valid() ? headStart_.get() : Indexed{level_, std::move(objects_)};
    objects_ = std::move(indexed.objects);
    objects_.update(indexed.level, *latest_, indexed.damage);
    return std::move(indexed.damage);
}

Damage Scene::catchUp() {
    if (!latest_) {
        return {};
    }
    Damage damage = catchUpWithObjects();
    const bool sameTiles = sameTilesets(level_, *latest_);
    damage.everywhere = damage.everywhere || !sameTiles ||
                        !std::ranges::equal(level_.layers, latest_->layers, looksAlike) || level_.art != latest_->art ||
                        heroSizeOf(level_) != heroSizeOf(*latest_);
    if (!damage.everywhere) {
        noteTileChanges(*latest_, damage);
    }
    if (level_.bounds != latest_->bounds) {
        addRim(damage, level_.bounds);
        addRim(damage, latest_->bounds);
    }
    level_ = *std::exchange(latest_, {});
    if (!sameTiles) {
        images.forgetTiles();
        swatches.clear();
        measureTiles();
    }
    for (Box& box : damage.boxes) {
        box = box.grown(margin());
    }
    return damage;
}

Damage Scene::damageBetween(const Progress* before, const Progress* after) const {
    Damage damage;
    if (before == after) {
        return damage;
    }
    const auto marksOf = [](const Progress* progress) {
        return progress != nullptr ? progress->marks() : std::vector<Progress::Mark>();
    };
    std::vector<Progress::Mark> changed;
    std::ranges::set_symmetric_difference(
        marksOf(before), marksOf(after), std::back_inserter(changed),
        [](const auto& a, const auto& b) { return std::tie(a.id, a.clock) < std::tie(b.id, b.clock); });
    for (const Progress::Mark& mark : changed) {
        // Only a coin is sure to change nothing but itself.
        if (mark.effect != Progress::Effect::Coin) {
            damage.everywhere = true;
        } else if (const Object* coin = level_.objects.find(mark.id)) {
            damage.add(artBoxOf(level_, *coin, uprightBoxOf(*coin)).grown(margin()));
        } else if (const Layer* layer = level_.findLayer(layerOfTileId(mark.id))) {
            damage.add(layer->boxOf(cellOfTileId(mark.id)).grown(overhangOf(*layer) + margin()));
        }
    }
    return damage;
}

bool Scene::reloadImages() {
    const bool changed = images.forgetChanged();
    if (changed) {
        swatches.clear();
    }
    return changed;
}

} // namespace leapwright::render
