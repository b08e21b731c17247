#pragma once

#include "core/geometry/box.hpp"

#include <optional>
#include <vector>

namespace leapwright {

/// A line that shows what was lined up with what.
struct Guide {
    Vec2 from;
    Vec2 to;
};

struct Snapped {
    Vec2 value;
    std::vector<Guide> guides;
};

double roundTo(double value, double step);

/// Lines things up with their neighbours' edges and middles where those are near, and otherwise with the grid.
/// Standing on what lies just below comes before both.
struct Snapper {
    /// The side of a cell; 1 for whole pixels.
    double grid = 1;
    /// How near a neighbour's line must be.
    double reach = 0;
    std::vector<Box> neighbours;
    /// Further things to stand on, such as tiles.
    std::vector<Box> floors;

    /// A corner or a waypoint.
    Snapped point(Vec2 place) const;
    /// How far to move `box` in place of `by`. Its `anchor` is what lands on the grid.
    Snapped move(const Box& box, Vec2 anchor, Vec2 by) const;
    /// The same, except that a way in which it has hardly moved stays as it was, even off the grid.
    Snapped drag(const Box& box, Vec2 anchor, Vec2 by) const;
};

} // namespace leapwright
