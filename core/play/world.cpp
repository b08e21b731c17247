#include "core/play/world.hpp"

#include "core/elements/kind.hpp"
#include "core/level/tile_shapes.hpp"

namespace leapwright {

struct World::Change {
    std::vector<Piece> removed;
    std::vector<Piece> added;
};

namespace {

/// Whether the same tiles make the same shapes in both.
bool shapesAlike(const Layer& a, const Layer& b) {
    return a.offset == b.offset && a.cellSize == b.cellSize && a.role == b.role;
}

} // namespace

World::World(Level level) : level_(std::move(level)), physics_(level_.tuning) {
    catchUp(Level{});
}

World::World(Level level, const World& before) : World(before) {
    level_ = std::move(level);
    physics_ = Physics(level_.tuning);
    catchUp(before.level_);
}

World World::withTuning(const Tuning& tuning) const {
    World world = *this;
    world.level_.tuning = tuning;
    world.physics_ = Physics(tuning);
    return world;
}

World World::withSightScale(double scale) const {
    World world = *this;
    world.sightScale_ = std::min(scale, 1.0);
    return world;
}

std::optional<Vec2> World::start() const {
    return starts_.empty() ? std::nullopt : std::optional(starts_.begin()->second);
}

std::vector<ObjectId> World::startIds() const {
    std::vector<ObjectId> ids;
    for (const auto& [id, place] : starts_) {
        ids.push_back(id);
    }
    return ids;
}

void World::forEachTileShape(const std::function<void(const Object&)>& visit) const {
    for (const auto& [layer, chunks] : tileShapes_) {
        for (const auto& shapes : chunks.values()) {
            if (shapes) {
                std::ranges::for_each(*shapes, visit);
            }
        }
    }
}

void World::catchUp(const Level& before) {
    Change change;
    level_.objects.forEachChangeSince(
        before.objects, [&](const Object* removed, const Object* added) { note(removed, added, change); });
    catchUpTiles(before, change);
    pieces_.update(change.removed, change.added);
}

void World::catchUpTiles(const Level& before, Change& change) {
    const bool sameTiles = sameTilesets(level_, before);
    const auto kept = [&](const Layer* old, const Layer* now) {
        return old != nullptr && now != nullptr && sameTiles && shapesAlike(*old, *now);
    };
    for (const Layer& old : before.layers) {
        if (!kept(&old, level_.findLayer(old.id))) {
            for (const TileGrid::Chunk& chunk : old.tiles.chunks()) {
                replaceShapes(old.id, chunk.place, {}, change);
            }
            tileShapes_.erase(old.id);
        }
    }
    const TileGrid none;
    for (const Layer& layer : level_.layers) {
        const Layer* old = before.findLayer(layer.id);
        layer.tiles.forEachChangeSince(kept(old, &layer) ? old->tiles : none, [&](Cell place) {
            replaceShapes(layer.id, place, shapesOfChunk(level_, layer, place), change);
        });
    }
}

void World::replaceShapes(LayerId layer, Cell place, std::vector<Object> shapes, Change& change) {
    auto& held = tileShapes_[layer][place];
    if (held) {
        for (const Object& shape : *held) {
            note(&shape, nullptr, change);
        }
    }
    for (const Object& shape : shapes) {
        note(nullptr, &shape, change);
    }
    held = shapes.empty() ? nullptr : std::make_shared<const std::vector<Object>>(std::move(shapes));
}

void World::note(const Object* removed, const Object* added, Change& change) {
    const auto count = [&](const Object& object, int sign, std::vector<Piece>& pieces) {
        const Kind* kind = findKind(object.kind);
        if (kind == nullptr) {
            return;
        }
        if (kind->build != nullptr) {
            kind->build(object, pieces);
        }
        if (kind->name == "coin") {
            coinCount_ += sign;
        } else if (kind->name == "start" && sign > 0) {
            starts_[object.id] = object.box.centre();
        } else if (kind->name == "start") {
            starts_.erase(object.id);
        }
    };
    if (removed != nullptr) {
        count(*removed, -1, change.removed);
    }
    if (added != nullptr) {
        count(*added, 1, change.added);
    }
}

} // namespace leapwright
