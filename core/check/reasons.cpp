#include "core/check/reasons.hpp"

#include "core/check/bound/floors.hpp"
#include "core/data/language.hpp"
#include "core/movement/obstacle.hpp"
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
    Trajectory& jump = launcher_.jump();
    for (int tick = 0; tick < longestJumpTicks && jump.at(tick).y.lo < 0; ++tick) {
        apex_ -= jump.at(tick).y.lo;
    }
}

double Reasons::carryAt(double rise) {
    const Physics& physics = world_.physics();
    Trajectory& jump = launcher_.jump();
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

double Reasons::shortfall(const Patch& from, const Patch& to) {
    const double rise = from.y.lo - to.y.hi;
    return std::max(rise - apex_, 0.0) + std::max(from.x.gapTo(to.x) - carryAt(std::min(rise, apex_)), 0.0) / 2;
}

std::optional<Patch> Reasons::nextLedge(const Patch& floor, const Patch& area) {
    const bool toTheRight = area.x.lo > floor.x.hi;
    const auto [known, isNew] = nextLedges_.try_emplace({floor.x, floor.y, toTheRight});
    if (!isNew) {
        return known->second;
    }
    const double sight = std::min(4 * carryAt(0), 4096.0);
    const Range ahead =
        toTheRight ? Range{floor.x.hi + skin, floor.x.hi + sight} : Range{floor.x.lo - sight, floor.x.lo - skin};
    const Patch window{ahead, floor.y.grown(std::min(3 * apex_, 4096.0))};
    scenery_.gather(window);
    std::set<double> heights;
    for (const Barrier& barrier : scenery_.barriers) {
        if (window.y.contains(barrier.faces.y.lo)) {
            heights.insert(barrier.faces.y.lo);
        }
    }
    std::optional<Patch>& best = known->second;
    for (const double y : heights) {
        for (const Walk& walk : walksAt(scenery_, y, ahead)) {
            const Patch ledge{walk.x.grown(skin), Range::at(y)};
            if (!isReached(ledge) && (!best || shortfall(floor, ledge) < shortfall(floor, *best))) {
                best = ledge;
            }
        }
    }
    return best;
}

std::string Reasons::obstacleBetween(const Patch& floor, const Patch& area) {
    const double from = floor.x.clamp(area.x.middle());
    const Patch between = Patch{Range::at(from), floor.y} | Patch{Range::at(area.x.clamp(from)), area.y};
    scenery_.gather(between);
    const Object* hazard = nullptr;
    for (const Zone& zone : scenery_.zones) {
        if (zone.assumption.type == Assumption::Type::Kills && zone.area.meets(between) &&
            (hazard == nullptr || zone.id < hazard->id)) {
            hazard = world_.level().objects.find(zone.id);
        }
    }
    return hazard != nullptr ? say("there is no way past {}", describe(*hazard))
                             : say("walls or hazards close every way to it");
}

std::optional<Patch> Reasons::bestFloorFor(const Patch& area) {
    std::optional<std::pair<double, NodeIndex>> best;
    for (double radius = 2 * carryAt(0) + apex_ + 64; !best && radius < 8 * coordinateLimit; radius *= 4) {
        floors_.forEach(area.grown(radius).box(), [&](const Floor& floor) {
            const std::pair rank(shortfall(bound_.nodes[floor.id].area, area), floor.id);
            best = std::min(best.value_or(rank), rank);
        });
    }
    return best ? std::optional(bound_.nodes[best->second].area) : std::nullopt;
}

std::optional<std::string> Reasons::lockNear(const Patch& area) const {
    for (const ObjectId id : bound_.missedKeys) {
        const Object* key = world_.level().objects.find(id);
        if (key != nullptr && !area.meets(Patch::at(key->box.centre()))) {
            return say("a door or portal stays locked, as {} is out of reach", describe(*key));
        }
    }
    return std::nullopt;
}

std::string Reasons::missedJump(const Patch& floor, const Patch& wanted, bool isLedge) {
    const double rise = floor.y.lo - wanted.y.hi;
    if (rise > apex_) {
        return isLedge ? say("the ledge is {} px up; the jump rises {}", figure(rise), figure(apex_))
                       : say("it takes a rise of {} px from the nearest floor; the jump rises {}", figure(rise),
                             figure(apex_));
    }
    // Between edges, as a designer measures it: the player stands on each until its centre is half a width out.
    const double overhang = isLedge ? world_.physics().playerWidth : 0;
    const std::string across = figure(floor.x.gapTo(wanted.x) + overhang);
    const std::string distance = rise == 0  ? say("{} px across", across)
                                 : rise > 0 ? say("{} px across and {} px up", across, figure(rise))
                                            : say("{} px across and {} px down", across, figure(-rise));
    const std::string carry = figure(carryAt(rise) + overhang);
    return isLedge ? say("the gap to the ledge is {}; the jump clears {}", distance, carry)
                   : say("from the nearest floor it is {}; the jump clears {}", distance, carry);
}

std::string Reasons::why(const Box& box, const Patch& area) {
    scenery_.gather(area);
    if (std::ranges::any_of(scenery_.barriers, [&](const Barrier& barrier) {
            return barrier.sure && !barrier.oneWay && barrier.faces.contains(area);
        })) {
        return world_.level().bounds.meets(box) ? say("it is buried in a solid") : say("it is outside the level");
    }

    const std::optional<Patch> ledge = ledgeUnder(area);
    const bool blamesLedge = ledge && !isReached(*ledge);
    Patch wanted = blamesLedge ? *ledge : area;
    const std::optional<Patch> floor = bestFloorFor(wanted);
    if (!floor) {
        return say("the player finds no floor to stand on");
    }
    const auto stop = floor->x.gapTo(wanted.x) > carryAt(0) ? nextLedge(*floor, wanted) : std::nullopt;
    const bool stopsEarlier = stop && !stop->meets(wanted) && shortfall(*floor, *stop) < shortfall(*floor, wanted);
    wanted = stopsEarlier ? *stop : wanted;

    const auto lock = lockNear(area);
    if (shortfall(*floor, wanted) == 0) {
        return lock ? *lock : obstacleBetween(*floor, wanted);
    }
    std::string reason = missedJump(*floor, wanted, blamesLedge || stopsEarlier);
    if (stopsEarlier) {
        reason = say("the way ends at x = {:.0f}, where {}", floor->x.clamp(wanted.x.middle()), reason);
    }
    return lock ? say("{}, and {}", reason, *lock) : reason;
}

} // namespace leapwright
