#include "core/play/sight.hpp"

#include "core/play/surroundings.hpp"

namespace leapwright {
namespace {

/// Where a line enters a surface, from 0 to 1; 1 if it does not, or only grazes it.
double entryInto(const Surface& surface, Vec2 from, Vec2 along) {
    double enters = 0;
    double leaves = 1;
    // Keeps the part of the line on which `depth + rate × share` is above zero.
    const auto keepInside = [&](double depth, double rate) {
        if (rate > 0) {
            enters = std::max(enters, -depth / rate);
        } else if (rate < 0) {
            leaves = std::min(leaves, -depth / rate);
        } else if (depth < 0) {
            leaves = 0;
        }
    };
    const Box& box = surface.box;
    keepInside(from.x - box.left(), along.x);
    keepInside(box.right() - from.x, -along.x);
    keepInside(from.y - box.top(), along.y);
    keepInside(box.bottom() - from.y, -along.y);
    if (isSlope(surface.body)) {
        const Vec2 inward{surface.body == Body::SlopeUp ? box.height : -box.height, box.width};
        keepInside(dot(from - box.centre(), inward), dot(along, inward));
    }
    return enters < leaves ? enters : 1;
}

double clearShareAmong(std::span<const Surface> surfaces, Vec2 from, Vec2 to) {
    double share = 1;
    for (const Surface& surface : surfaces) {
        if (!isOneWay(surface.body) && !surface.smooth) {
            share = std::min(share, entryInto(surface, from, to - from));
        }
    }
    return share;
}

} // namespace

double clearShare(const World& world, const Moment& moment, Vec2 from, Vec2 to) {
    Surroundings around(world);
    around.gather(moment, Box::between(from, to));
    return clearShareAmong(around.surfaces(), from, to);
}

bool sees(const World& world, const Moment& moment, const Sight& sight, Vec2 point) {
    const Vec2 toPoint = point - sight.eye;
    const double distance = length(toPoint);
    return distance <= sight.range * world.sightScale() &&
           dot(toPoint, directionOf(sight.angle)) >= distance * directionOf(sight.halfAngle).x &&
           clearShare(world, moment, sight.eye, point) == 1;
}

std::vector<Vec2> outlineOf(const World& world, const Moment& moment, const Sight& sight) {
    const double range = sight.range * world.sightScale();
    Surroundings around(world);
    around.gather(moment, Box::around(sight.eye, {range, range}));

    constexpr double raysADegree = 2;
    const double rays = std::max(std::ceil(2 * sight.halfAngle * raysADegree), 1.0);
    std::vector<Vec2> outline{sight.eye};
    for (int ray = 0; ray <= rays; ++ray) {
        const Vec2 rim = sight.eye + directionOf(sight.angle + sight.halfAngle * (2 * ray / rays - 1)) * range;
        outline.push_back(lerp(sight.eye, rim, clearShareAmong(around.surfaces(), sight.eye, rim)));
    }
    return outline;
}

} // namespace leapwright
