#include "editor/view/render/outlines.hpp"

#include <numbers>
#include <numeric>

namespace leapwright::render {
namespace {

void addQuarter(std::vector<Vec2>& outline, Vec2 centre, double radius, int quarter, bool withEnd) {
    const int steps = radius <= 0 ? 0 : std::min(2 + static_cast<int>(std::sqrt(radius) * 1.2), 64);
    for (int step = 0; step < steps + int{withEnd}; ++step) {
        const double angle = (quarter + static_cast<double>(step) / std::max(steps, 1)) * std::numbers::pi / 2;
        outline.push_back(centre - Vec2{std::cos(angle), std::sin(angle)} * radius);
    }
}

double turnAt(Vec2 from, Vec2 corner, Vec2 to) {
    return (corner.x - from.x) * (to.y - corner.y) - (corner.y - from.y) * (to.x - corner.x);
}

/// The shares of the way from `from` along `along` between which it lies in the area; the first is greater if never.
std::pair<double, double> sharesWithin(Vec2 from, Vec2 along, const Box& area) {
    std::pair shares{0.0, 1.0};
    const auto narrow = [&shares](double start, double step, double low, double high) {
        if (step == 0) {
            shares.second = start < low || start > high ? -1 : shares.second;
            return;
        }
        const double a = (low - start) / step;
        const double b = (high - start) / step;
        shares = {std::max(shares.first, std::min(a, b)), std::min(shares.second, std::max(a, b))};
    };
    narrow(from.x, along.x, area.left(), area.right());
    narrow(from.y, along.y, area.top(), area.bottom());
    return shares;
}

} // namespace

std::vector<Vec2> roundedOutline(const Box& box, const Radii& radii) {
    constexpr std::array<Vec2, 4> inward{{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};
    const auto corners = cornersOf(box);
    std::vector<Vec2> outline;
    outline.reserve(32);
    for (int corner = 0; corner < 4; ++corner) {
        addQuarter(outline, corners[corner] + inward[corner] * radii[corner], radii[corner], corner, true);
    }
    return outline;
}

std::vector<Vec2> circleOutline(Vec2 centre, double radius) {
    std::vector<Vec2> outline;
    for (int quarter = 0; quarter < 4; ++quarter) {
        addQuarter(outline, centre, radius, quarter, false);
    }
    return outline;
}

std::array<Vec2, 4> cornersOf(const Box& box) {
    return {{box.corner(), {box.right(), box.y}, {box.right(), box.bottom()}, {box.x, box.bottom()}}};
}

Box boundsOf(std::span<const Vec2> points) {
    Box bounds = points.empty() ? Box{} : Box::around(points.front(), {});
    for (const Vec2 point : points) {
        bounds = bounds.united(Box::around(point, {}));
    }
    return bounds;
}

void forEachDash(std::span<const Vec2> points, bool closed, double dash, const Box& area,
                 const std::function<void(Vec2, Vec2)>& visit) {
    double travelled = 0;
    for (std::size_t i = 0; i + (closed ? 0 : 1) < points.size(); ++i) {
        const Vec2 from = points[i];
        const Vec2 along = points[(i + 1) % points.size()] - from;
        const double span = length(along);
        const auto [enters, leaves] = sharesWithin(from, along, area);
        const double first = enters * span - std::fmod(travelled + enters * span, 2 * dash);
        for (int n = 0; enters < leaves && first + n * 2 * dash < leaves * span; ++n) {
            const double begin = std::max(first + n * 2 * dash, 0.0);
            const double end = std::min(first + n * 2 * dash + dash, span);
            if (begin < end) {
                visit(from + along * (begin / span), from + along * (end / span));
            }
        }
        travelled += span;
    }
}

double twiceAreaOf(std::span<const Vec2> outline) {
    double area = 0;
    for (std::size_t i = 2; i < outline.size(); ++i) {
        area += turnAt(outline[0], outline[i - 1], outline[i]);
    }
    return area;
}

std::vector<std::size_t> triangulate(std::span<const Vec2> outline) {
    const double winding = twiceAreaOf(outline) < 0 ? -1 : 1;
    const auto turn = [&](std::size_t a, std::size_t b, std::size_t c) {
        return turnAt(outline[a], outline[b], outline[c]) * winding;
    };
    const std::size_t count = outline.size();
    std::vector<std::size_t> left(count);
    std::ranges::iota(left, 0);
    // Only a corner that turns inward can lie in an ear.
    std::vector<std::size_t> dents;
    std::ranges::copy_if(left, std::back_inserter(dents),
                         [&](std::size_t i) { return turn((i + count - 1) % count, i, (i + 1) % count) < 0; });

    std::vector<std::size_t> triangles;
    for (std::size_t at = 0, misses = 0; left.size() >= 3; at = (at + 1) % left.size()) {
        const std::size_t a = left[(at + left.size() - 1) % left.size()];
        const std::size_t b = left[at];
        const std::size_t c = left[(at + 1) % left.size()];
        const bool isEar = turn(a, b, c) >= 0 && std::ranges::none_of(dents, [&](std::size_t dent) {
                               return dent != a && dent != b && dent != c && turn(a, b, dent) >= 0 &&
                                      turn(b, c, dent) >= 0 && turn(c, a, dent) >= 0;
                           });
        // An outline that crosses itself can run out of ears.
        if (isEar || ++misses > left.size()) {
            triangles.insert(triangles.end(), {a, b, c});
            left.erase(left.begin() + static_cast<std::ptrdiff_t>(at));
            std::erase(dents, b);
            misses = isEar ? 0 : misses;
        }
    }
    return triangles;
}

} // namespace leapwright::render
