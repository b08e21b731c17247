#pragma once

#include "core/elements/rule.hpp"
#include "core/play/neighbourhood.hpp"

#include <boost/container/small_vector.hpp>

namespace leapwright {

/// Calls `visit(surface)` for each edge of the level that is a wall and meets `area`.
template <class Visit>
void forEachEdgeWall(const Level& level, const Box& area, Visit&& visit) {
    constexpr double endless = 1 << 30;
    const Box& bounds = level.bounds;
    const auto wall = [&](const Box& box) { visit(Surface{.box = box, .smooth = true}); };
    if (area.left() <= bounds.left() && level.edges.sides == Edge::Wall) {
        wall(Box::fromEdges(bounds.left() - endless, -endless, bounds.left(), endless));
    }
    if (area.right() >= bounds.right() && level.edges.sides == Edge::Wall) {
        wall(Box::fromEdges(bounds.right(), -endless, endless, endless));
    }
    if (area.top() <= bounds.top() && level.edges.top == Edge::Wall && level.edges.bottom != Edge::Wrap) {
        wall(Box::fromEdges(-endless, bounds.top() - endless, endless, bounds.top()));
    }
    if (area.bottom() >= bounds.bottom() && level.edges.bottom == Edge::Wall) {
        wall(Box::fromEdges(-endless, bounds.bottom(), endless, endless));
    }
}

/// What is in one area at one moment.
class Surroundings {
public:
    explicit Surroundings(const World& world, double leeway = 0) : neighbourhood_(world, leeway) {}

    const World& world() const { return neighbourhood_.world(); }
    void gather(const Moment& moment, const Box& area);

    std::span<const Surface> surfaces() const { return {surfaces_.data(), surfaces_.size()}; }
    /// The pieces that have a rule, by id.
    std::span<const Piece* const> actors() const { return {actors_.data(), actors_.size()}; }
    /// Whether any surface moves or switches, and the most that one can move the player along each axis.
    bool isRestless() const { return restless_; }
    Vec2 greatestShove() const { return greatestShove_; }

private:
    void addRuled(const Piece& piece, Vec2 shift, const Moment& moment);

    Neighbourhood neighbourhood_;
    boost::container::small_vector<Surface, 16> surfaces_;
    boost::container::small_vector<const Piece*, 16> actors_;
    bool restless_ = false;
    Vec2 greatestShove_;
};

/// Where a player at `position` is pushed to by the fixed solids that it is in.
Vec2 freePlaceIn(const World& world, Vec2 position);

} // namespace leapwright
