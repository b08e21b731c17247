#pragma once

#include "core/geometry/vec2.hpp"

#include <algorithm>
#include <span>

namespace leapwright {

/// Coordinates and sizes stay within this distance of zero.
inline constexpr double coordinateLimit = 10'000'000;

/// An upright rectangle by its top left corner. A point is a box of no size.
struct Box {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;

    static constexpr Box fromEdges(double left, double top, double right, double bottom) {
        return {left, top, right - left, bottom - top};
    }
    static constexpr Box between(Vec2 a, Vec2 b) {
        return fromEdges(std::min(a.x, b.x), std::min(a.y, b.y), std::max(a.x, b.x), std::max(a.y, b.y));
    }
    static constexpr Box around(Vec2 centre, Vec2 halfSize) {
        return {centre.x - halfSize.x, centre.y - halfSize.y, 2 * halfSize.x, 2 * halfSize.y};
    }
    /// The smallest box around the points.
    static constexpr Box holding(std::span<const Vec2> points) {
        Vec2 least = points.empty() ? Vec2{} : points.front();
        Vec2 most = least;
        for (const Vec2 point : points) {
            least = {std::min(least.x, point.x), std::min(least.y, point.y)};
            most = {std::max(most.x, point.x), std::max(most.y, point.y)};
        }
        return between(least, most);
    }

    constexpr double left() const { return x; }
    constexpr double top() const { return y; }
    constexpr double right() const { return x + width; }
    constexpr double bottom() const { return y + height; }
    constexpr Vec2 corner() const { return {x, y}; }
    constexpr Vec2 size() const { return {width, height}; }
    constexpr Vec2 centre() const { return {x + width / 2, y + height / 2}; }

    constexpr Box moved(Vec2 by) const { return {x + by.x, y + by.y, width, height}; }
    constexpr Box grown(Vec2 by) const { return {x - by.x, y - by.y, width + 2 * by.x, height + 2 * by.y}; }
    constexpr Box grown(double by) const { return grown(Vec2{by, by}); }
    constexpr Box united(const Box& other) const {
        return fromEdges(std::min(x, other.x), std::min(y, other.y), std::max(right(), other.right()),
                         std::max(bottom(), other.bottom()));
    }

    constexpr Vec2 nearestTo(Vec2 point) const {
        return {std::max(x, std::min(point.x, right())), std::max(y, std::min(point.y, bottom()))};
    }

    /// Whether the two share area; touching is not enough.
    constexpr bool overlaps(const Box& other) const {
        return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
    }
    /// Whether the two overlap or touch.
    constexpr bool meets(const Box& other) const {
        return x <= other.right() && other.x <= right() && y <= other.bottom() && other.y <= bottom();
    }
    constexpr bool contains(Vec2 point) const { return meets({point.x, point.y, 0, 0}); }
    constexpr bool contains(const Box& other) const {
        return x <= other.x && other.right() <= right() && y <= other.y && other.bottom() <= bottom();
    }

    friend constexpr bool operator==(const Box&, const Box&) = default;
};

} // namespace leapwright
