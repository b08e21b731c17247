#include "core/edit/snapping.hpp"

#include <array>
#include <cmath>

namespace leapwright {
namespace {

using Way = double Vec2::*;
constexpr std::array<Way, 2> ways{&Vec2::x, &Vec2::y};

struct LinePair {
    double own;
    double other;
};

/// Edges meet edges and middles meet middles.
std::array<LinePair, 5> linesOf(const Box& own, const Box& other, Way way) {
    const double low = own.corner().*way;
    const double high = low + own.size().*way;
    const double otherLow = other.corner().*way;
    const double otherHigh = otherLow + other.size().*way;
    return {{{low, otherLow},
             {low, otherHigh},
             {high, otherLow},
             {high, otherHigh},
             {own.centre().*way, other.centre().*way}}};
}

/// The move along one way that is nearest to `by` and lines the box up with a neighbour.
std::optional<double> linedUp(const Snapper& snapper, const Box& box, double by, Way way) {
    std::optional<double> best;
    for (const Box& neighbour : snapper.neighbours) {
        for (const LinePair lines : linesOf(box, neighbour, way)) {
            const double move = lines.other - lines.own;
            if (std::abs(move - by) < (best ? std::abs(*best - by) : snapper.reach)) {
                best = move;
            }
        }
    }
    return best;
}

/// The move down or up that is nearest to `by` and stands the box on something.
std::optional<double> stoodOnFloor(const Snapper& snapper, const Box& box, Vec2 by) {
    std::optional<double> best;
    for (const auto* boxes : {&snapper.neighbours, &snapper.floors}) {
        for (const Box& floor : *boxes) {
            const bool under =
                floor.width > 0 && floor.left() < box.right() + by.x && box.left() + by.x < floor.right();
            const double move = floor.top() - box.bottom();
            if (under &&
                std::abs(move - by.y) < (best ? std::abs(*best - by.y) : std::max(snapper.reach, snapper.grid / 2))) {
                best = move;
            }
        }
    }
    return box.height > 0 ? best : std::nullopt;
}

/// For each way, a line to the nearest neighbour that the box is lined up with.
std::vector<Guide> guidesOf(const Snapper& snapper, const Box& box) {
    std::vector<Guide> guides;
    for (const Way way : ways) {
        std::optional<Guide> shortest;
        for (const Box& neighbour : snapper.neighbours) {
            for (const LinePair lines : linesOf(box, neighbour, way)) {
                const Box both = box.united(neighbour);
                Guide guide{both.corner(), both.corner() + both.size()};
                guide.from.*way = guide.to.*way = lines.other;
                if (std::abs(lines.other - lines.own) < 1e-6 &&
                    (!shortest || length(guide.to - guide.from) < length(shortest->to - shortest->from))) {
                    shortest = guide;
                }
            }
        }
        if (shortest) {
            guides.push_back(*shortest);
        }
    }
    return guides;
}

} // namespace

double roundTo(double value, double step) {
    // Adding zero turns -0 into 0, which a file would spell differently.
    return std::round(value / step) * step + 0.0;
}

Snapped Snapper::point(Vec2 place) const {
    return move({}, {}, place);
}

Snapped Snapper::move(const Box& box, Vec2 anchor, Vec2 by) const {
    Vec2 result;
    for (const Way way : ways) {
        result.*way = linedUp(*this, box, by.*way, way).value_or(roundTo(anchor.*way + by.*way, grid) - anchor.*way);
    }
    result.y = stoodOnFloor(*this, box, {result.x, by.y}).value_or(result.y);
    return {result, guidesOf(*this, box.moved(result))};
}

Snapped Snapper::drag(const Box& box, Vec2 anchor, Vec2 by) const {
    Vec2 result = move(box, anchor, by).value;
    for (const Way way : ways) {
        if (std::abs(by.*way) <= std::max(std::abs(result.*way - by.*way), std::min(reach, grid / 4))) {
            result.*way = 0;
        }
    }
    return {result, guidesOf(*this, box.moved(result))};
}

} // namespace leapwright
