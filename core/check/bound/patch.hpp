#pragma once

#include "core/geometry/box.hpp"

#include <vector>

namespace leapwright {

/// All numbers from `lo` to `hi`, both included.
struct Range {
    double lo = 0;
    double hi = 0;

    static constexpr Range at(double value) { return {value, value}; }
    static constexpr Range within(double distance) { return {-distance, distance}; }

    constexpr double size() const { return hi - lo; }
    constexpr double middle() const { return (lo + hi) / 2; }
    constexpr double farthest() const { return std::max(-lo, hi); }
    constexpr bool empty() const { return lo > hi; }
    constexpr bool contains(double value) const { return lo <= value && value <= hi; }
    constexpr bool contains(Range other) const { return lo <= other.lo && other.hi <= hi; }
    constexpr bool meets(Range other) const { return lo <= other.hi && other.lo <= hi; }
    /// Whether it reaches strictly between the other's ends.
    constexpr bool enters(Range other) const { return lo < other.hi && other.lo < hi; }
    constexpr double clamp(double value) const { return std::max(lo, std::min(value, hi)); }
    constexpr double gapTo(Range other) const { return std::max({other.lo - hi, lo - other.hi, 0.0}); }
    constexpr Range grown(double by) const { return {lo - by, hi + by}; }

    friend constexpr Range operator+(Range a, Range b) { return {a.lo + b.lo, a.hi + b.hi}; }
    /// The smallest range that holds both.
    friend constexpr Range operator|(Range a, Range b) { return {std::min(a.lo, b.lo), std::max(a.hi, b.hi)}; }
    friend constexpr Range operator&(Range a, Range b) { return {std::max(a.lo, b.lo), std::min(a.hi, b.hi)}; }
    friend constexpr auto operator<=>(const Range&, const Range&) = default;
};

/// A box of places where the player's centre may be.
struct Patch {
    Range x;
    Range y;
    /// Something may have stopped it sideways, so that it no longer has the speed of its flight.
    bool stopped = false;

    static constexpr Patch at(Vec2 point) { return {Range::at(point.x), Range::at(point.y)}; }
    /// Where the centre is while the player's box meets `box`.
    static constexpr Patch around(const Box& box, Vec2 halfSize) {
        return {{box.left() - halfSize.x, box.right() + halfSize.x},
                {box.top() - halfSize.y, box.bottom() + halfSize.y}};
    }

    constexpr Box box() const { return Box::fromEdges(x.lo, y.lo, x.hi, y.hi); }
    constexpr double area() const { return x.size() * y.size(); }
    constexpr bool empty() const { return x.empty() || y.empty(); }
    constexpr bool meets(const Patch& other) const { return x.meets(other.x) && y.meets(other.y); }
    constexpr bool enters(const Patch& other) const { return x.enters(other.x) && y.enters(other.y); }
    constexpr bool contains(const Patch& other) const { return x.contains(other.x) && y.contains(other.y); }
    constexpr Patch grown(double by) const { return {x.grown(by), y.grown(by), stopped}; }

    friend constexpr Patch operator|(const Patch& a, const Patch& b) {
        return {a.x | b.x, a.y | b.y, a.stopped || b.stopped};
    }
    friend constexpr Patch operator&(const Patch& a, const Patch& b) { return {a.x & b.x, a.y & b.y, a.stopped}; }
};

/// Everywhere that the player may be at one tick of a flight.
using Cloud = std::vector<Patch>;

Patch hullOf(const Cloud& cloud);
/// Joins patches whose hull adds no more than `waste` square pixels.
void simplify(Cloud& cloud, double waste);
/// The same, with ever more waste while there are over `most`.
void thinOut(Cloud& cloud, double waste, std::size_t most);
/// Takes the inside of `hole` out.
void cutOut(Cloud& cloud, const Patch& hole);

/// Adds a range to sorted ranges that do not meet, keeping them so.
void unite(std::vector<Range>& ranges, Range added);
/// Takes the inside of `hole` out of such ranges.
void cutOut(std::vector<Range>& ranges, Range hole);

} // namespace leapwright
