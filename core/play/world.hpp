#pragma once

#include "core/elements/appearance.hpp"
#include "core/elements/piece.hpp"
#include "core/elements/progress.hpp"
#include "core/geometry/spatial_index.hpp"
#include "core/level/level.hpp"
#include "core/movement/physics.hpp"

#include <flat_map>
#include <map>

namespace leapwright {

/// A level made ready for play. Immutable; copies share nearly everything, and any thread may use one.
class World {
public:
    explicit World(Level level);
    /// Costs only as much as `level` differs from the one that `before` was made of.
    World(Level level, const World& before);

    World withTuning(const Tuning& tuning) const;
    /// An assist: watchers see this share of their range.
    World withSightScale(double scale) const;

    const Level& level() const { return level_; }
    const Tuning& tuning() const { return level_.tuning; }
    const Physics& physics() const { return physics_; }
    double sightScale() const { return sightScale_; }
    const SpatialIndex<Piece>& pieces() const { return pieces_; }

    /// Where the start with the lowest id is.
    std::optional<Vec2> start() const;
    std::vector<ObjectId> startIds() const;
    int coinCount() const { return coinCount_; }

    /// The objects that tiles stand for in play, with like neighbours merged, in the order of layers and chunks.
    void forEachTileShape(const std::function<void(const Object&)>& visit) const;

private:
    struct Change;
    /// Flat, as each edit copies it. A chunk with no shapes may stay, as null.
    using ChunkShapes = std::flat_map<Cell, std::shared_ptr<const std::vector<Object>>>;

    void catchUp(const Level& before);
    void catchUpTiles(const Level& before, Change& change);
    void replaceShapes(LayerId layer, Cell place, std::vector<Object> shapes, Change& change);
    void note(const Object* removed, const Object* added, Change& change);

    Level level_;
    Physics physics_;
    double sightScale_ = 1;
    SpatialIndex<Piece> pieces_;
    std::map<LayerId, ChunkShapes> tileShapes_;
    std::map<ObjectId, Vec2> starts_;
    int coinCount_ = 0;
};

} // namespace leapwright
