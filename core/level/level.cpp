#include "core/level/level.hpp"

#include <algorithm>
#include <tuple>

namespace leapwright {

ObjectId Level::add(Object object) {
    object.id = nextId;
    object.order = objects.nextOrder();
    objects.put(std::move(object));
    return nextId++;
}

const Layer* Level::findLayer(LayerId id) const {
    const auto found = std::ranges::find(layers, id, &Layer::id);
    return found == layers.end() ? nullptr : &*found;
}

Layer* Level::findLayer(LayerId id) {
    return const_cast<Layer*>(std::as_const(*this).findLayer(id));
}

const UserKind* Level::findUserKind(std::string_view kind) const {
    const auto found = std::ranges::find(userKinds, kind, &UserKind::name);
    return found == userKinds.end() ? nullptr : &*found;
}

TileSource Level::sourceOf(Tile tile) const {
    const auto after =
        std::ranges::upper_bound(tilesets, tile.number(), {}, [](const auto& set) { return set->firstTile; });
    if (tile.empty() || after == tilesets.begin()) {
        return {};
    }
    const Tileset& tileset = **std::prev(after);
    return {&tileset, static_cast<int>(tile.number() - tileset.firstTile)};
}

bool Level::operator==(const Level& other) const {
    const auto members = [](const Level& level) {
        return std::tie(level.name, level.bounds, level.edges, level.cellSize, level.preset, level.tuning,
                        level.tuningLink, level.nextId, level.objects, level.layers, level.userKinds, level.art,
                        level.origin, level.extra);
    };
    return members(*this) == members(other) && sameTilesets(*this, other);
}

bool sameTilesets(const Level& a, const Level& b) {
    return std::ranges::equal(a.tilesets, b.tilesets, [](const auto& x, const auto& y) { return x == y || *x == *y; });
}

} // namespace leapwright
