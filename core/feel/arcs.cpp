#include "core/feel/arcs.hpp"

#include "core/elements/kind.hpp"
#include "core/feel/next_floor.hpp"
#include "core/feel/proving_ground.hpp"

#include <algorithm>
#include <cmath>

namespace leapwright {
namespace {

constexpr int mostArcSeconds = 8;
constexpr double lastPixel = 1e-3;

Leap fly(const World& world, const RunState& from, int direction, Press press) {
    Leap leap{.from = from, .trail = {{from.player.position}}};
    const Keys run = runKeys(world.tuning(), direction);
    RunState state = from;
    for (int tick = 0; tick < mostArcSeconds * world.tuning().tickRate && leap.end == Leap::End::InTheAir; ++tick) {
        const Keys keys = press == Press::Held || tick == 0 ? run | Key::Jump : run;
        step(world, state, keys);
        leap.trail.push_back(footprintOf(state, keys));
        leap.bumpedHead |= state.player.hitCeiling;
        if (state.status != RunStatus::Playing) {
            leap.end = state.status == RunStatus::Dead ? Leap::End::Died : Leap::End::Finished;
        } else if (state.player.grounded) {
            leap.end = Leap::End::Landed;
        }
    }
    return leap;
}

JumpArc arcFrom(const World& world, const RunState& takeOff, int direction) {
    JumpArc arc{direction, fly(world, takeOff, direction, Press::Held), fly(world, takeOff, direction, Press::Tapped)};
    if (std::ranges::equal(arc.tapped->trail, arc.held.trail, {}, &Footprint::position, &Footprint::position)) {
        arc.tapped.reset();
    }
    return arc;
}

Crossing judge(const World& world, const Leap& leap, Crossing crossing, int direction) {
    constexpr double rounding = 1e-6;
    const Vec2 half = world.physics().halfSize;
    const auto belowFloor = [&](Vec2 centre) { return centre.y + half.y - crossing.corner.y; };
    const std::size_t count = leap.trail.size();
    double nearest = belowFloor(leap.trail[0].position);
    for (std::size_t index = 1; index < count && leap.trail[index].joined; ++index) {
        const Vec2 point = leap.trail[index].position;
        const bool falling = point.y > leap.trail[index - 1].position.y;
        const double past = direction * (point.x - crossing.corner.x) + half.x;
        const bool landedBeyond = index + 1 == count && leap.end != Leap::End::Died && past > 0;
        if (nearest <= rounding && ((falling && belowFloor(point) >= -rounding) || landedBeyond)) {
            crossing.result = past > 0 ? Crossing::Result::Clears : Crossing::Result::Short;
            crossing.margin = std::abs(past);
            return crossing;
        }
        nearest = std::min(nearest, belowFloor(point));
    }
    if (nearest > rounding && !leap.bumpedHead && leap.end != Leap::End::InTheAir) {
        crossing.result = Crossing::Result::TooHigh;
        crossing.margin = nearest;
    }
    return crossing;
}

/// A run along a platform and off one of its edges.
class RunUp {
public:
    RunUp(const World& world, const Object& platform, int direction, std::int64_t clock)
        : world_(world), platform_(platform), direction_(direction), clock_(clock) {}

    /// False if something stops the player on the way.
    bool run(double distance) {
        if (!runFrom(distance)) {
            return false;
        }
        // Beginning that much later puts the last step on the last pixel.
        const double spare = footing(onPlatform_.back()) - lastPixel;
        return runFrom(distance - spare) || runFrom(distance);
    }

    Vec2 edgeAt(const RunState& state) const {
        const Box box = appearanceOf(platform_, state.moment(world_)).box;
        return {direction_ > 0 ? box.right() : box.left(), box.top()};
    }

    const std::vector<RunState>& onPlatform() const { return onPlatform_; }
    /// The moments after the edge at which coyote time still allows a jump.
    const std::vector<RunState>& beyond() const { return beyond_; }

private:
    /// How much of the way to falling off is left.
    double footing(const RunState& state) const {
        return direction_ * (edgeAt(state).x - state.player.position.x) + world_.physics().halfSize.x;
    }

    bool standsOnIt(const RunState& state) const {
        return boxOf(world_, state.player).bottom() < edgeAt(state).y + platform_.box.height - lastPixel;
    }

    bool runFrom(double distance) {
        onPlatform_.clear();
        beyond_.clear();
        const Vec2 edge = edgeAt(beginRun(world_, {}, clock_));
        RunState state =
            beginRun(world_, {edge.x - direction_ * distance, edge.y - world_.physics().halfSize.y}, clock_);
        for (int tick = 0; tick < mostArcSeconds * world_.tuning().tickRate; ++tick) {
            const double before = state.player.position.x;
            const bool settled = state.player.grounded || !onPlatform_.empty();
            step(world_, state, settled ? runKeys(world_.tuning(), direction_) : Keys{});
            if (state.status != RunStatus::Playing || state.teleported ||
                (settled && state.player.position.x == before)) {
                return false;
            }
            if (footing(state) <= 0) {
                coast(state);
                return std::ranges::any_of(onPlatform_, [this](const RunState& one) { return standsOnIt(one); });
            }
            if (state.player.grounded) {
                onPlatform_.push_back(state);
            }
        }
        return false;
    }

    void coast(RunState state) {
        while (state.status == RunStatus::Playing && !state.player.grounded && state.player.coyoteTicks > 0) {
            beyond_.push_back(state);
            step(world_, state, runKeys(world_.tuning(), direction_));
        }
    }

    const World& world_;
    const Object& platform_;
    int direction_;
    std::int64_t clock_;
    std::vector<RunState> onPlatform_;
    std::vector<RunState> beyond_;
};

/// The jump from the last pixel, or else the first later or earlier one that clears, or else the nearest miss.
JumpArc bestArc(const World& world, const RunUp& runUp, int direction, Vec2 corner) {
    constexpr std::size_t mostTakeOffs = 32;
    const RunState* best = &runUp.onPlatform().back();
    const Crossing gap{.edge = runUp.edgeAt(*best), .corner = corner};
    Crossing crossing = judge(world, fly(world, *best, direction, Press::Held), gap, direction);

    const auto consider = [&](const std::vector<RunState>& takeOffs, bool late) {
        const auto stride = static_cast<std::ptrdiff_t>(1 + takeOffs.size() / mostTakeOffs);
        for (auto index = std::ssize(takeOffs) - 1; index >= 0; index -= stride) {
            if (crossing.result == Crossing::Result::Clears) {
                return;
            }
            const Crossing other = judge(world, fly(world, takeOffs[index], direction, Press::Held), gap, direction);
            if (std::pair(other.result, other.margin + lastPixel) < std::pair(crossing.result, crossing.margin)) {
                crossing = other;
                crossing.late = late && other.result == Crossing::Result::Clears;
                best = &takeOffs[index];
            }
        }
    };
    consider(runUp.beyond(), true);
    consider(runUp.onPlatform(), false);

    JumpArc arc = arcFrom(world, *best, direction);
    arc.crossing = crossing;
    return arc;
}

/// How far across and up to look for the next floor.
Vec2 reachOfJump(const World& world, const JumpCurve& jump) {
    return (Vec2{jump.length(), jump.height()} + world.physics().halfSize) * 2;
}

std::vector<JumpArc> arcsOfThrow(const World& world, const Object& thrower, std::int64_t clock) {
    const Box box = appearanceOf(thrower, {static_cast<double>(clock), world.tuning().tickRate}).box;
    RunState state = beginRun(world, {box.centre().x, box.top() - world.physics().halfSize.y}, clock);
    Events events;
    for (int tick = 0; tick < world.tuning().tickRate / 2 && !state.player.grounded; ++tick) {
        step(world, state, {}, &events);
        if (state.player.velocity.y < 0 && std::ranges::contains(events, thrower.id, &Event::id)) {
            return {arcFrom(world, state, -1), arcFrom(world, state, 1)};
        }
    }
    return {};
}

/// The far end of fixed ground that is level with `place`, within `slack` of it, and goes on beyond it.
std::optional<Vec2> groundBeyond(const World& world, Vec2 place, int direction, double slack = lastPixel) {
    std::optional<Vec2> farthest;
    world.pieces().forEach(Box::around(place, {slack, lastPixel}), [&](const Piece& piece) {
        const bool level = piece.body != Body::None && std::abs(piece.extent.top() - place.y) <= lastPixel;
        const double end = direction > 0 ? piece.extent.right() : piece.extent.left();
        if (level && direction * (end - farthest.value_or(place).x) > 0) {
            farthest = {end, piece.extent.top()};
        }
    });
    return farthest;
}

/// Where the ground under the feet ends, past any seams within `reach`; the feet themselves if there is none.
Vec2 edgeOfGround(const World& world, Vec2 feet, int direction, double reach) {
    Vec2 edge = feet;
    for (auto next = groundBeyond(world, feet, direction, world.physics().halfSize.x);
         next && std::abs(edge.x - feet.x) <= reach; next = groundBeyond(world, edge, direction)) {
        edge = *next;
    }
    return edge;
}

} // namespace

std::vector<JumpArc> arcsFromEdges(const World& world, const Object& platform, std::int64_t clock) {
    if (std::vector<JumpArc> thrown = arcsOfThrow(world, platform, clock); !thrown.empty()) {
        return thrown;
    }
    ProvingGround ground(world.tuning());
    const RunState running = ground.running();
    const JumpCurve jump = ground.jump(running, Press::Held, runKeys(world.tuning(), 1));
    const Vec2 reach = reachOfJump(world, jump);
    const double room = std::max(0.0, platform.box.width - world.physics().halfSize.x);
    const double longest = std::min(room, running.player.position.x + jump.length());

    std::vector<JumpArc> arcs;
    for (const int direction : {-1, 1}) {
        RunUp runUp(world, platform, direction, clock);
        if (!runUp.run(longest) && !runUp.run(longest / 2) && !runUp.run(longest / 4) && !runUp.run(0)) {
            continue;
        }
        const RunState& atEdge = runUp.onPlatform().back();
        const Vec2 edge = runUp.edgeAt(atEdge);
        // Where other ground goes on from the edge, there is no gap to measure.
        const bool goesOn = groundBeyond(world, edge, direction).has_value();
        const auto corner = goesOn ? std::nullopt : nextFloor(world, atEdge.clock, edge, direction, reach);
        arcs.push_back(corner ? bestArc(world, runUp, direction, *corner) : arcFrom(world, atEdge, direction));
    }
    return arcs;
}

std::vector<JumpArc> arcsFromPoint(const World& world, Vec2 feet, std::int64_t clock) {
    const Vec2 half = world.physics().halfSize;
    Vec2 centre{feet.x, feet.y - half.y};
    RunState dropped = beginRun(world, centre, clock);
    for (int tick = 0; tick < world.tuning().tickRate && !dropped.player.grounded; ++tick) {
        step(world, dropped, {});
    }
    if (dropped.player.grounded && length(dropped.player.position - centre) <= 2 * half.y) {
        centre = dropped.player.position;
    }

    ProvingGround ground(world.tuning());
    const Vec2 reach = reachOfJump(world, ground.jump(ground.running(), Press::Held, runKeys(world.tuning(), 1)));
    std::vector<JumpArc> arcs;
    for (const int direction : {-1, 1}) {
        RunState state = beginRun(world, centre, clock);
        state.player = ground.running(direction).player;
        state.player.position = centre;
        JumpArc& arc = arcs.emplace_back(arcFrom(world, state, direction));
        const Vec2 edge = edgeOfGround(world, {centre.x, centre.y + half.y}, direction, reach.x);
        const auto corner = nextFloor(world, clock, edge, direction, reach);
        if (corner && std::abs(corner->x - centre.x) <= reach.x) {
            arc.crossing = judge(world, arc.held, {.edge = edge, .corner = *corner}, direction);
        }
    }
    return arcs;
}

} // namespace leapwright
