#include "core/elements/encounter.hpp"

#include "core/movement/obstacle.hpp"

namespace leapwright {

Encounter::Encounter(const Physics& rules, Player& mover, const Moment& now, Vec2 from)
    : physics(rules), player(mover), moment(now), from_(from) {
    const Vec2 to = player.position;
    const Vec2 corner{to.x, from.y};
    legs_[0] = std::abs(to.x - from.x) > physics.playerWidth ? Box::between(from, corner) : Box::between(to, to);
    legs_[1] = Box::between(std::abs(to.y - from.y) > physics.playerHeight ? corner : to, to);
}

bool Encounter::touches(const Box& box) const {
    const Box reach = box.grown(physics.halfSize - Vec2{skin, skin});
    return reach.overlaps(legs_[0]) || reach.overlaps(legs_[1]);
}

bool Encounter::comesNear(Vec2 point, double radius) const {
    return std::ranges::any_of(legs_, [&](const Box& leg) {
        const Vec2 gap = leg.nearestTo(point) - point;
        return dot(gap, gap) <= radius * radius;
    });
}

bool Encounter::standsOn(const Box& box) const {
    const Surface surface{box};
    const Obstacle obstacle(surface, physics.halfSize);
    return player.grounded && obstacle.spansX(player.position.x) && std::abs(player.position.y - obstacle.top) <= skin;
}

} // namespace leapwright
