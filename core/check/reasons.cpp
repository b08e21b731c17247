#include "core/check/reasons.hpp"

#include "core/movement/speeds.hpp"

#include <fmt/format.h>

namespace leapwright {
namespace {

constexpr int longestJumpTicks = 5000;

/// To a hundredth, with no trailing zeros.
std::string figure(double pixels) {
    return fmt::format("{}", std::round(pixels * 100) / 100 + 0.0);
}

} // namespace

Reasons::Reasons(const World& world, const Census& census, const Bound& bound)
    : world_(world), bound_(bound), launcher_(world.physics(), census), scenery_(world, noKeys_) {
    std::vector<Floor> floors;
    for (NodeIndex node = 0; node < bound.nodes.size(); ++node) {
        if (const Launch::Type type = bound.nodes[node].launch.type;
            type == Launch::Type::Floor || type == Launch::Type::Ride) {
            floors.push_back({node, bound.nodes[node].area.box()});
        }
    }
    floors_.update({}, floors);
    Trajectory& jump = launcher_.jump(false);
    for (int tick = 0; tick < longestJumpTicks && jump.at(tick).y.lo < 0; ++tick) {
        apex_ -= jump.at(tick).y.lo;
    }
}

double Reasons::carryAt(double rise) {
    const Physics& physics = world_.physics();
    Trajectory& jump = launcher_.jump(false);
    double carry = physics.coyoteTicks * distanceAt(physics, physics.speed);
    double height = 0;
    for (int tick = 0; tick < longestJumpTicks && (height >= rise || jump.at(tick).y.lo < 0); ++tick) {
        height -= jump.at(tick).y.lo;
        carry += jump.at(tick).x.hi;
    }
    return carry;
}

std::optional<Patch> Reasons::ledgeUnder(const Patch& area) {
    const Patch below{Range::at(area.x.middle()), {area.y.lo, area.y.hi + apex_}};
    scenery_.gather(below);
    std::optional<Patch> highest;
    for (const Barrier& barrier : scenery_.barriers) {
        const Patch top{barrier.faces.x, Range::at(barrier.faces.y.lo)};
        if (top.meets(below) && (!highest || std::pair(top.y, top.x) < std::pair(highest->y, highest->x))) {
            highest = top;
        }
    }
    return highest;
}

bool Reasons::isReached(const Patch& ledge) const {
    bool reached = false;
    floors_.forEach(ledge.box(), [&](const Floor&) { reached = true; });
    return reached;
}

std::optional<Patch> Reasons::bestFloorFor(const Patch& area) {
    std::optional<std::pair<double, NodeIndex>> best;
    for (double radius = 2 * carryAt(0) + apex_ + 64; !best && radius < 8 * coordinateLimit; radius *= 4) {
        floors_.forEach(area.grown(radius).box(), [&](const Floor& floor) {
            const Patch& from = bound_.nodes[floor.id].area;
            const double rise = from.y.lo - area.y.hi;
            const double shortfall =
                std::max(rise - apex_, 0.0) + std::max(from.x.gapTo(area.x) - carryAt(std::min(rise, apex_)), 0.0) / 2;
            best = std::min(best.value_or(std::pair(shortfall, floor.id)), std::pair(shortfall, floor.id));
        });
    }
    return best ? std::optional(bound_.nodes[best->second].area) : std::nullopt;
}

std::optional<std::string> Reasons::lockNear(const Patch& area) const {
    for (const ObjectId id : bound_.missedKeys) {
        const Object* key = world_.level().objects.find(id);
        if (key != nullptr && !area.meets(Patch::at(key->box.centre()))) {
            return fmt::format("a door or portal stays locked, as {} is out of reach", describe(*key));
        }
    }
    return std::nullopt;
}

std::string Reasons::why(const Box& box, const Patch& area) {
    const Physics& physics = world_.physics();
    scenery_.gather(area);
    if (std::ranges::any_of(scenery_.barriers, [&](const Barrier& barrier) {
            return barrier.sure && !barrier.oneWay && barrier.faces.contains(area);
        })) {
        return world_.level().bounds.meets(box) ? "it is buried in a solid" : "it is outside the level";
    }

    const std::optional<Patch> ledge = ledgeUnder(area);
    const bool blamesLedge = ledge && !isReached(*ledge);
    const Patch& wanted = blamesLedge ? *ledge : area;
    const std::optional<Patch> floor = bestFloorFor(wanted);
    if (!floor) {
        return "the player finds no floor to stand on";
    }
    const double rise = floor->y.lo - wanted.y.hi;
    const double gap = floor->x.gapTo(wanted.x);
    std::string reason = "walls or hazards close every way to it";
    if (rise > apex_) {
        reason = blamesLedge ? fmt::format("the ledge is {} px up; the jump rises {}", figure(rise), figure(apex_))
                             : fmt::format("it takes a rise of {} px from the nearest floor; the jump rises {}",
                                           figure(rise), figure(apex_));
    } else if (const double carry = carryAt(rise); gap > carry) {
        // Between edges, as a designer measures it: the player stands on each until its centre is half a width out.
        const double overhang = blamesLedge ? physics.playerWidth : 0;
        reason = fmt::format("{} is {} px across and {} px {}; the jump clears {}",
                             blamesLedge ? "the gap to its ledge" : "from the nearest floor it", figure(gap + overhang),
                             figure(std::abs(rise)), rise >= 0 ? "up" : "down", figure(carry + overhang));
    } else if (const auto lock = lockNear(area)) {
        return *lock;
    }
    const auto lock = lockNear(area);
    return lock ? fmt::format("{}, and {}", reason, *lock) : reason;
}

} // namespace leapwright
