#include "editor/view/looks/groups.hpp"

namespace leapwright::render {

const Look* findLook(std::string_view kind) {
    static const auto byKind = [] {
        boost::unordered_flat_map<std::string_view, const Look*> looks;
        for (const auto group :
             {soilLooks(), groundLooks(), clockLooks(), progressLooks(), dangerLooks(), worldLooks()}) {
            for (const Look& look : group) {
                looks[look.kind] = &look;
            }
        }
        return looks;
    }();
    const auto found = byKind.find(kind);
    return found == byKind.end() ? nullptr : found->second;
}

Reaction reactionTo(std::string_view kind) {
    const Look* look = findLook(kind);
    return look != nullptr ? look->reaction : Reaction{};
}

double surfaceAt(const Ground& ground, double x) {
    const double share = isSlope(ground.body) ? (x - ground.box.x) / ground.box.width : 0;
    return ground.box.y + (ground.body == Body::SlopeUp ? 1 - share : share) * ground.box.height;
}

bool isCovered(std::span<const Ground> grounds, Vec2 point) {
    return std::ranges::any_of(grounds, [point](const Ground& ground) {
        return ground.box.contains(point) && point.y >= surfaceAt(ground, point.x) - 1;
    });
}

double rotationOf(const Object& object) {
    return std::fmod(object.fields["rotation"].number(), 360);
}

std::vector<Vec2> shapeOf(const Object& object, const Box& box) {
    std::vector<Vec2> outline = pointsOf(valueOf(object, "points"));
    if (!outline.empty()) {
        std::ranges::transform(outline, outline.begin(), [&](Vec2 point) { return point + object.box.corner(); });
        return outline;
    }
    const Vec2 right = directionOf(rotationOf(object));
    for (const Vec2 corner : cornersOf(box.moved(-box.centre()))) {
        outline.push_back(box.centre() + right * corner.x + Vec2{-right.y, right.x} * corner.y);
    }
    return outline;
}

double noiseAt(std::int64_t x, std::int64_t y) {
    auto bits = static_cast<std::uint64_t>(x) * 0x9e3779b97f4a7c15 + static_cast<std::uint64_t>(y) * 0xc2b2ae3d27d4eb4f;
    bits = (bits ^ bits >> 31 ^ 0x5bd1e995) * 0xbf58476d1ce4e5b9;
    return static_cast<double>((bits ^ bits >> 29) >> 8 & 0xffffff) / 0x1000000;
}

} // namespace leapwright::render
