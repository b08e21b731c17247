#pragma once

#include "core/play/world.hpp"

#include <boost/container/small_vector.hpp>

namespace leapwright {

/// Calls `visit(piece, shift)` for the pieces that meet `area`. Across an edge that wraps, those of the far side count
/// too, moved by `shift`.
template <class Visit>
void forEachPieceNear(const World& world, const Box& area, Visit&& visit) {
    const Level& level = world.level();
    const int wrapsX = level.edges.sides == Edge::Wrap ? 1 : 0;
    const int wrapsY = level.edges.bottom == Edge::Wrap ? 1 : 0;
    for (int y = -wrapsY; y <= wrapsY; ++y) {
        for (int x = -wrapsX; x <= wrapsX; ++x) {
            const Vec2 shift{x * level.bounds.width, y * level.bounds.height};
            world.pieces().forEach(area.moved(-shift), [&](const Piece& piece) { visit(piece, shift); });
        }
    }
}

/// Answers as forEachPieceNear does, and asks the world's index only when an area leaves the vicinity of the last.
class Neighbourhood {
public:
    /// An area within `leeway` of the one last looked up costs no new look.
    explicit Neighbourhood(const World& world, double leeway = 0) : world_(world), leeway_(leeway) {}

    const World& world() const { return world_; }

    template <class Visit>
    void forEachPiece(const Box& area, Visit&& visit) {
        if (!known_ || !known_->contains(area)) {
            lookUp(area.grown(leeway_));
        }
        for (const auto& [piece, shift] : pieces_) {
            if (piece->extent.meets(area.moved(-shift))) {
                visit(*piece, shift);
            }
        }
    }

private:
    void lookUp(const Box& area) {
        known_ = area;
        pieces_.clear();
        // The extra pixel covers the rounding of a shift.
        forEachPieceNear(world_, area.grown(1),
                         [this](const Piece& piece, Vec2 shift) { pieces_.emplace_back(&piece, shift); });
    }

    const World& world_;
    double leeway_;
    std::optional<Box> known_;
    boost::container::small_vector<std::pair<const Piece*, Vec2>, 16> pieces_;
};

} // namespace leapwright
