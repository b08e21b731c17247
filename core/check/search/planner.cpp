#include "core/check/search/planner.hpp"

#include "core/movement/speeds.hpp"

namespace leapwright {

Planner::Planner(const Physics& physics, const Census& census, const Bound& bound, Dice& dice)
    : physics_(physics), census_(census), bound_(bound), dice_(dice), stride_(distanceAt(physics, physics.speed)),
      holdingMatters_(physics.holdingJumpMatters()) {
    for (double speed = physics.speed; brakingSeconds_ < 2; brakingSeconds_ += physics.dt) {
        speed = runSpeedAfter(physics, speed, Key::Left | Key::Action, false);
        if (speed <= 0) {
            break;
        }
    }
}

Plan Planner::plan(const Bound::Node& from, const Hop& hop, int tries) {
    boldness_ = tries / (tries + 4.0);
    Plan plan;
    const double ticks = dice_.chance(0.3) ? hop.ticks.hi : dice_.in(hop.ticks);
    chooseAim(plan, from, hop);
    chooseTakeOff(plan, from, hop, ticks);
    chooseJump(plan, from, hop, ticks);
    chooseAirMoves(plan, hop, hop.ticks.hi);
    chooseSwerves(plan, from, hop);

    const double period = std::min(census_.longestPeriod, 60.0) * physics_.tickRate;
    const bool rides = from.launch.type == Launch::Type::Ride;
    if (period > 0 && (rides ? dice_.chance(0.8) : dares(0.7))) {
        plan.waitTicks = dice_.chance(0.5) ? dice_.upTo(period) : dice_.few(period / 4);
    } else if (from.launch.isWall() && dares(0.5)) {
        plan.climbToY = dice_.chance(0.5) ? from.area.y.hi : dice_.in(from.area.y);
    }
    if (from.launch.type == Launch::Type::Swim) {
        plan.climbToY = dice_.chance(0.5) ? plan.aim.y : dice_.in(from.area.y.grown(physics_.playerHeight));
    }
    const double across =
        std::abs(plan.aim.x - plan.takeOffX.value_or(from.area.x.middle())) + (plan.takeOffX ? 0 : from.area.x.size());
    plan.patience =
        static_cast<int>(std::min(2 * hop.ticks.hi + 4 * across / std::max(stride_, 0.1), 1e5)) + physics_.tickRate;
    plan.lowestY =
        plan.pressAgainAt != Plan::never || plan.dashAt != Plan::never || hop.ticks.hi == 0 || census_.hasWaysDown
            ? coordinateLimit
            : hop.contact.y.hi + stride_;
    plan.foresight = brakingSeconds_ * (dares(0.6) ? dice_.share() : 0.5);
    return plan;
}

void Planner::chooseAim(Plan& plan, const Bound::Node& from, const Hop& hop) {
    const Bound::Node& to = bound_.nodes[hop.to];
    const Range x = hop.contact.x;
    plan.aim = {dice_.in(x), dice_.in(hop.contact.y)};
    if (to.launch.isWall()) {
        plan.aim.x += (to.launch.type == Launch::Type::WallOnRight ? 1 : -1) * 4 * physics_.playerWidth;
    } else if (to.launch.type == Launch::Type::Target && !dares(0.4)) {
        plan.aim = to.area.box().centre();
    } else if (to.launch.type == Launch::Type::Swim && dice_.chance(0.5)) {
        plan.aim.x = to.area.x.middle();
    } else if (!dares(0.5)) {
        // Well onto the near end.
        const Range onto = to.area.x.grown(-std::min(to.area.x.size() / 2, physics_.playerWidth));
        const double nearEnd = x.clamp(dice_.in(from.area.x));
        plan.aim.x = to.area.x.meets(x) ? onto.clamp(nearEnd) : nearEnd;
    }
}

void Planner::chooseTakeOff(Plan& plan, const Bound::Node& from, const Hop& hop, double ticks) {
    if (from.launch.type != Launch::Type::Floor && from.launch.type != Launch::Type::Ride) {
        return;
    }
    const Range floor = from.area.x;
    const double target = hop.contact.x.clamp(plan.aim.x);
    const int direction = dares(0.15) ? dice_.sign() : (target > dice_.in(floor) ? 1 : -1);
    const double wanted = target - direction * stride_ * ticks * dice_.in({dares(0.5) ? 0 : 0.6, 1.05});
    const bool goesDown = hop.contact.y.lo > from.area.y.hi;
    if (floor.contains(wanted) && !(goesDown && dice_.chance(0.7)) && !dares(0.1)) {
        plan.takeOffX = wanted;
        return;
    }
    // From an edge: safely before it at first, then as late as coyote time allows.
    const bool right =
        floor.contains(wanted) ? dice_.chance((target - floor.lo) / std::max(floor.size(), 1.0)) : wanted > floor.hi;
    double past = -stride_ * dice_.few(6);
    if (dares(0.9)) {
        past = stride_ * (dice_.chance(0.5) ? physics_.coyoteTicks : dice_.in({-1, physics_.coyoteTicks + 0.0}));
    }
    plan.takeOffX = right ? floor.hi + past : floor.lo - past;
}

void Planner::chooseJump(Plan& plan, const Bound::Node& from, const Hop& hop, double ticks) {
    const double lower = hop.contact.y.hi - from.area.y.lo;
    const bool isNear = hop.contact.x.gapTo(from.area.x) < stride_ * hop.ticks.lo + 1;
    const bool walks = lower >= 0 && isNear ? dice_.chance(0.6) : dares(0.05);
    if (walks || from.launch.type == Launch::Type::Drop) {
        plan.holdTicks = 0;
        const bool atEdge = plan.takeOffX && !from.area.x.grown(-8 * stride_).contains(*plan.takeOffX);
        if (atEdge && lower > 0) {
            plan.takeOffX = *plan.takeOffX > from.area.x.middle() ? from.area.x.hi + stride_ * 1.01
                                                                  : from.area.x.lo - stride_ * 1.01;
        }
    } else if (!holdingMatters_) {
        plan.holdTicks = physics_.tickRate / 6;
    } else if (dares(0.5)) {
        plan.holdTicks = 1 + dice_.few(ticks);
    }
    if (physics_.floatGravity < 1 && plan.holdTicks != Plan::never && dares(0.5)) {
        plan.pressAgainAt = plan.holdTicks + 2 + dice_.few(ticks);
    }
    const bool downHelps = census_.hasWaysDown || physics_.fastFall > 0 || physics_.fastFallGravity > 1;
    if (downHelps && lower > 0 && dice_.chance(plan.holdTicks == 0 ? 0.4 : 0.1)) {
        plan.downTicks = 2 + dice_.few(2 * ticks);
    }
}

void Planner::chooseAirMoves(Plan& plan, const Hop& hop, double ticks) {
    if (physics_.airJumps > 0 && (hop.airJumps ? !dares(0.1) : dares(0.3))) {
        const double rise = physics_.jump / physics_.gravity * physics_.tickRate + physics_.sustainTicks;
        const auto pause = [&] {
            return 2 + (dares(0.4) ? dice_.upTo(ticks) : static_cast<int>(std::min(rise, ticks) * dice_.in({0.8, 2})));
        };
        plan.pressAgainAt = pause();
        plan.pressAgainEvery = pause();
    }
    if (physics_.canDash && (hop.dashes ? !dares(0.1) : dares(0.3))) {
        plan.dashAt = dice_.few(ticks);
        plan.dashEvery = physics_.dashTicks + 2 + dice_.few(ticks);
        const bool isRight =
            dares(0.2) ? dice_.chance(0.5) : plan.aim.x > plan.takeOffX.value_or(hop.contact.x.middle());
        const Keys sideways = isRight ? Key::Right : Key::Left;
        const std::array aims{sideways | Key::Up, sideways | Key::Up, sideways,
                              Keys(Key::Up),      Keys(Key::Up),      sideways | Key::Down};
        plan.dashAim = aims[dice_.upTo(dares(1) ? 5 : 4)];
    }
}

void Planner::chooseSwerves(Plan& plan, const Bound::Node& from, const Hop& hop) {
    const double ticks = hop.ticks.hi;
    const Launch& to = bound_.nodes[hop.to].launch;
    const int outward = to.type == Launch::Type::WallOnLeft ? 1 : -1;
    // A wall that faces away must be passed first.
    if (to.isWall() && (hop.contact.x.lo - plan.takeOffX.value_or(from.area.x.middle())) * outward > 0 &&
        dice_.chance(0.7)) {
        plan.swerves[0] = {outward, dice_.upTo(ticks)};
        return;
    }
    if (!dares(0.65)) {
        return;
    }
    plan.swerves[0] = {dice_.chance(0.25) ? 0 : dice_.sign(), dice_.chance(0.5) ? dice_.few(ticks) : dice_.upTo(ticks)};
    if (dares(0.35)) {
        plan.swerves[1] = {dice_.upTo(2) - 1, plan.swerves[0].untilTick + dice_.few(ticks)};
    }
}

void Planner::beginAt(Plan& plan, const Bound::Node& from, const Player& player, int tries) {
    plan.runUpFromX.reset();
    if (from.launch.type == Launch::Type::Ride && census_.longestPeriod > 0 && dice_.chance(0.6)) {
        // On a lift, a place in the level means little.
        plan.takeOffX.reset();
    }
    if (!plan.takeOffX || !hasInertia() || (tries == 0 && dice_.chance(0.5))) {
        return;
    }
    const int swerve = plan.swerves[0].untilTick > 0 ? plan.swerves[0].direction : 0;
    const int direction = swerve != 0 ? swerve : (plan.aim.x > *plan.takeOffX ? 1 : -1);
    const double runUp = physics_.speed * brakingSeconds_ * dice_.in({0, 5});
    if ((*plan.takeOffX - player.position.x) * direction < runUp && dice_.chance(0.8)) {
        const double margin = std::min(from.area.x.size() / 2, physics_.speed * brakingSeconds_ * dice_.in({0, 0.6}));
        plan.runUpFromX = from.area.x.grown(-margin).clamp(*plan.takeOffX - direction * runUp);
    }
}

Plan Planner::varied(Plan plan) {
    const auto little = [&] {
        const int sign = dice_.sign();
        return sign * (1 + dice_.few(4));
    };
    const auto nudge = [&](int& ticks) {
        if (ticks != Plan::never) {
            ticks = std::max(ticks + little(), 0);
        }
    };
    do {
        switch (dice_.upTo(6)) {
        case 0:
        case 1:
            if (plan.takeOffX) {
                *plan.takeOffX += stride_ * little();
            } else if (plan.climbToY) {
                *plan.climbToY += little();
            }
            break;
        case 2:
            nudge(plan.swerves[0].untilTick);
            break;
        case 3:
            nudge(plan.swerves[1].untilTick);
            break;
        case 4:
            nudge(plan.holdTicks);
            break;
        case 5:
            nudge(dice_.chance(0.5) ? plan.pressAgainAt : plan.dashAt);
            break;
        default:
            plan.aim.x += stride_ * dice_.in({-3, 3});
        }
    } while (dice_.chance(0.5));
    return plan;
}

} // namespace leapwright
