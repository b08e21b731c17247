#include "core/check/bound/scenery.hpp"

#include "core/movement/obstacle.hpp"
#include "core/play/surroundings.hpp"

namespace leapwright {

void Scenery::gather(const Patch& area) {
    area_ = area;
    barriers.clear();
    zones.clear();
    slopes.clear();
    const Physics& physics = world_.physics();
    const Box near = area.box().grown(physics.halfSize + physics.feelers);
    forEachPieceNear(world_, near, [&](const Piece& piece, Vec2 shift) {
        if (piece.body != Body::None) {
            addSurface({.box = piece.extent.moved(shift), .footing = piece.footing, .body = piece.body}, true);
        }
        if (piece.rule) {
            assumptions_.clear();
            piece.rule->assume(piece, assumptions_);
            for (const Assumption& assumption : assumptions_) {
                addAssumption(piece.id, assumption, shift);
            }
        }
    });
    forEachEdgeWall(world_.level(), near, [&](const Surface& wall) { addSurface(wall, true); });
}

void Scenery::addSurface(const Surface& surface, bool sure) {
    const Box& box = surface.box;
    if (isSlope(surface.body)) {
        // Only its back and its base are sure to stop the player where a box would.
        slopes.push_back(surface);
        const double back = surface.body == Body::SlopeUp ? box.right() : box.left();
        addSurface({.box = {back, box.y, 0, box.height}, .smooth = true}, true);
        addSurface({.box = {box.x, box.bottom(), box.width, 0}, .smooth = true}, true);
        return;
    }
    const Patch faces = Patch::around(box, world_.physics().halfSize);
    barriers.push_back({.faces = faces,
                        .inside = faces.grown(-skin),
                        .oneWay = isOneWay(surface.body),
                        .sure = sure && surface.body != Body::DropThrough,
                        .gripping = surface.body == Body::Solid && !surface.smooth,
                        .belt = surface.footing.belt != 0,
                        .lenience = surface.lenience});
}

void Scenery::addAssumption(ObjectId id, Assumption assumption, Vec2 shift) {
    using enum Assumption::Type;
    const bool locked = assumption.key && !keys_.contains(*assumption.key);
    if (locked) {
        missedKeys.insert(*assumption.key);
    }
    assumption.box = assumption.box.moved(shift);
    if (assumption.type == Switches) {
        addSurface(
            {.box = assumption.box, .body = assumption.body, .lenience = static_cast<float>(assumption.lenience)},
            locked);
    } else if (!locked && (shift == Vec2{} || assumption.type == Carries)) {
        zones.push_back({areaOf(assumption), id, assumption});
    }
}

Patch Scenery::areaOf(const Assumption& assumption) const {
    using enum Assumption::Type;
    const Physics& physics = world_.physics();
    const Patch overlapping = Patch::around(assumption.box, physics.halfSize);
    switch (assumption.type) {
    case Pickup:
        return Patch::around(assumption.box, {physics.coinRadius, physics.coinRadius}).grown(skin);
    case Swims:
        return Patch::around(assumption.box, {}).grown(skin);
    case Climbs:
        return Patch::around(assumption.box, {0, physics.halfSize.y}).grown(skin);
    case Carries:
        return {overlapping.x.grown(physics.usesWalls ? physics.wallJumpReach : 0).grown(skin),
                overlapping.y.grown(skin)};
    case Flings:
        return assumption.body == Body::Solid ? Patch{overlapping.x, Range::at(overlapping.y.lo).grown(skin)}
                                              : overlapping;
    case Kills:
        return overlapping.grown(-2 * skin);
    default:
        return overlapping.grown(-skin / 2);
    }
}

} // namespace leapwright
