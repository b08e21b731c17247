#include "core/play/surroundings.hpp"

#include "core/movement/shoving.hpp"

namespace leapwright {

void Surroundings::gather(const Moment& moment, const Box& area) {
    surfaces_.clear();
    actors_.clear();
    restless_ = false;
    greatestShove_ = {};
    neighbourhood_.forEachPiece(area, [&](const Piece& piece, Vec2 shift) {
        if (piece.body != Body::None) {
            // Filled in place: copying a struct that was just written stalls the processor for a tenth of a tick.
            Surface& surface = surfaces_.emplace_back();
            surface.box = piece.extent.moved(shift);
            surface.footing = piece.footing;
            surface.body = piece.body;
        }
        if (piece.rule) {
            addRuled(piece, shift, moment);
        }
    });
    forEachEdgeWall(world().level(), area, [&](const Surface& wall) { surfaces_.push_back(wall); });
    if (actors_.size() > 1) {
        std::ranges::sort(actors_, {}, &Piece::id);
    }
}

void Surroundings::addRuled(const Piece& piece, Vec2 shift, const Moment& moment) {
    if (shift == Vec2{}) {
        actors_.push_back(&piece);
    }
    if (auto surface = piece.rule->surfaceAt(piece, moment)) {
        surface->box = surface->box.moved(shift);
        surfaces_.push_back(*surface);
        restless_ = true;
        greatestShove_ = {std::max(greatestShove_.x, std::abs(surface->motion.x) + surface->lenience),
                          std::max(greatestShove_.y, std::abs(surface->motion.y) + surface->lenience)};
    }
}

Vec2 freePlaceIn(const World& world, Vec2 position) {
    Surroundings around(world);
    return freePlaceNear(position, world.physics().halfSize, [&](const Box& area) {
        around.gather({}, area);
        return around.surfaces();
    });
}

} // namespace leapwright
