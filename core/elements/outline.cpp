#include "core/elements/outline.hpp"

#include <algorithm>
#include <array>

namespace leapwright {
namespace {

/// An edge of the outline, by its heights at the two sides of a vertical strip.
struct StripEdge {
    double left = 0;
    double right = 0;

    double at(double share) const { return left + (right - left) * share; }
};

/// A slope on a box for each part of the strip. A slanted underside becomes steps, as only floors can slant.
void fillStrip(ObjectId id, double fromX, double toX, StripEdge top, StripEdge bottom, std::vector<Piece>& pieces) {
    constexpr double stepHeight = 4;
    constexpr double mostSteps = 32;
    const double steps = std::clamp(std::ceil(std::abs(bottom.right - bottom.left) / stepHeight), 1.0, mostSteps);
    for (int step = 0; step < steps; ++step) {
        const double from = step / steps;
        const double to = (step + 1) / steps;
        const double left = fromX + (toX - fromX) * from;
        const double right = fromX + (toX - fromX) * to;
        const double high = std::min(top.at(from), top.at(to));
        const double low = std::max(top.at(from), top.at(to));
        if (high < low) {
            pieces.push_back({id,
                              Box::fromEdges(left, high, right, low),
                              {},
                              top.right < top.left ? Body::SlopeUp : Body::SlopeDown});
        }
        if (const double underside = bottom.at((from + to) / 2); underside > low) {
            pieces.push_back({id, Box::fromEdges(left, low, right, underside), {}, Body::Solid});
        }
    }
}

} // namespace

void fillOutline(ObjectId id, std::span<const Vec2> corners, std::vector<Piece>& pieces) {
    std::vector<double> cuts;
    for (const Vec2 corner : corners) {
        cuts.push_back(corner.x);
    }
    std::ranges::sort(cuts);
    cuts.erase(std::ranges::unique(cuts).begin(), cuts.end());

    std::vector<std::vector<StripEdge>> strips(cuts.size());
    for (std::size_t i = 0; i < corners.size(); ++i) {
        Vec2 a = corners[i];
        Vec2 b = corners[(i + 1) % corners.size()];
        if (b.x < a.x) {
            std::swap(a, b);
        }
        const StripEdge whole{a.y, b.y};
        for (auto cut = std::ranges::lower_bound(cuts, a.x); *cut < b.x; ++cut) {
            strips[cut - cuts.begin()].push_back(
                {whole.at((cut[0] - a.x) / (b.x - a.x)), whole.at((cut[1] - a.x) / (b.x - a.x))});
        }
    }
    for (std::size_t strip = 0; strip < strips.size(); ++strip) {
        std::vector<StripEdge>& edges = strips[strip];
        std::ranges::sort(edges, {}, [](StripEdge edge) { return std::pair(edge.at(0.5), edge.left); });
        for (std::size_t i = 0; i + 1 < edges.size(); i += 2) {
            fillStrip(id, cuts[strip], cuts[strip + 1], edges[i], edges[i + 1], pieces);
        }
    }
}

void fillChain(ObjectId id, std::span<const Vec2> corners, std::vector<Piece>& pieces) {
    constexpr Vec2 thickness{0, 1};
    for (std::size_t i = 1; i < corners.size(); ++i) {
        const Vec2 a = corners[i - 1];
        const Vec2 b = corners[i];
        if (a.x == b.x) {
            pieces.push_back({id, Box::between(a, b), {}, Body::Solid});
        } else {
            fillOutline(id, std::array{a, b, b + thickness, a + thickness}, pieces);
        }
    }
}

} // namespace leapwright
