#include "core/check/bound/flight.hpp"

#include "core/check/bound/nudges.hpp"
#include "core/check/bound/patch_sweep.hpp"
#include "core/movement/obstacle.hpp"

#include <utility>

namespace leapwright {
namespace {

/// Moves to `wrapped` the parts of a cloud that lie beyond `bounds`, as they come in at the other side.
void wrapAround(Cloud& cloud, Range Patch::* axis, Range bounds, Cloud& wrapped) {
    for (std::size_t i = cloud.size(); i-- > 0 && bounds.size() > 0;) {
        const Patch patch = cloud[i];
        const Range range = patch.*axis;
        const auto add = [&](Range part, double shift) {
            Patch moved = patch;
            moved.*axis = bounds.grown(bounds.size()).contains(part) ? (part + Range::at(shift)).grown(skin) : bounds;
            wrapped.push_back(moved);
        };
        if (range.lo < bounds.lo) {
            add({range.lo, std::min(range.hi, bounds.lo)}, bounds.size());
        }
        if (range.hi >= bounds.hi) {
            add({std::max(range.lo, bounds.hi), range.hi}, -bounds.size());
        }
        cloud[i].*axis = range & bounds;
    }
    std::erase_if(cloud, [](const Patch& patch) { return patch.empty(); });
}

} // namespace

void Flight::fly(const Launch& launch, Cloud from) {
    launch_ = launch;
    tick_ = 0;
    thinOut(from, waste_, mostPatches_);
    crossEdges(from, false);
    const std::vector<Trajectory*>& flights = launcher_.flightsOf(launch);
    if (from.empty() || flights.empty()) {
        return;
    }
    stride_ = flights.front()->at(0);
    stride_.speedY = flights.front()->impulse().speedY | flights.back()->impulse().speedY;
    stride_.haste = launch.velocityX != 0 ? Haste::utmost() : launch.haste;
    stride_.dashing = false;
    if (launch.type != Launch::Type::AirJump && launch.type != Launch::Type::Dash) {
        lookAhead(*flights.front(), from, 0);
        for (const Patch& patch : from) {
            touchThings(patch, patch);
        }
        listener_.pass(from, 0);
        offerAirMoves(from);
    }

    Cloud cloud;
    for (Trajectory* trajectory : flights) {
        cloud = from;
        follow(*trajectory, cloud, 0);
    }
    for (auto& [tick, place] : std::exchange(lateJumps_, {})) {
        follow(launcher_.jump(launch.haste), place, tick);
    }
}

void Flight::follow(Trajectory& trajectory, Cloud& cloud, int firstTick) {
    if (detail_ == Detail::ByVelocity && trajectory.impulse().dashTicks == 0) {
        followByVelocity(trajectory, cloud, firstTick);
        return;
    }
    for (int step = 0; canAfford(cloud); ++step) {
        tick_ = firstTick + step + 1;
        stride_ = trajectory.at(step);
        lookAhead(trajectory, cloud, step);
        moveSideways(cloud);
        finishTick(cloud, step < trajectory.impulse().coyoteTicks);
    }
}

void Flight::followByVelocity(Trajectory& trajectory, const Cloud& from, int firstTick) {
    constexpr double mostLanes = 24;
    const Stride first = trajectory.at(0);
    const double widthX = (first.speedX | Range::within(physics_.speed + 1)).size() / mostLanes;
    const double widthY = (first.speedY | Range{0, physics_.jump + 1}).size() / mostLanes;
    Lanes lanes({std::max(steered(physics_, {}).hi, widthX), widthY});
    lanes.add(first.speedX, first.speedY, from);
    for (int step = 0; lanes.hull() && !meter_.isOver(); ++step) {
        tick_ = firstTick + step + 1;
        stride_ = trajectory.at(step);
        lookAhead(trajectory, {*lanes.hull()}, step);
        for (auto& [place, lane] : lanes.take()) {
            if (canAfford(lane.cloud)) {
                advanceLane(trajectory, step, lane, lanes);
            }
        }
    }
}

void Flight::advanceLane(Trajectory& trajectory, int step, Lanes::Lane& lane, Lanes& lanes) {
    stride_.speedX = lane.speedX;
    stride_.speedY = lane.speedY;
    stride_.x = distancesAt(physics_, lane.speedX);
    stride_.y = distancesAt(physics_, lane.speedY);
    const Impulse& impulse = trajectory.impulse();
    const auto finish = [&](Range speedX, Cloud& cloud) {
        finishTick(cloud, step < impulse.coyoteTicks);
        for (Patch& patch : cloud) {
            patch.stopped = false;
        }
        const Range x = step + 1 < impulse.lockTicks ? speedX | steered(physics_, speedX) : steered(physics_, speedX);
        const auto goOn = [&](Range speedY) {
            // No lane may leave the area that was gathered for the whole trajectory.
            if (const Range y = trajectory.fallen(step + 1, speedY) & trajectory.at(step + 1).speedY.grown(skin);
                !y.empty()) {
                lanes.add(x, y, cloud);
            }
        };
        goOn(lane.speedY);
        if (impulse.jumping && physics_.jumpCut < 1 && lane.speedY.lo < 0) {
            goOn({lane.speedY.lo * physics_.jumpCut, std::min(lane.speedY.hi, 0.0) * physics_.jumpCut});
        }
    };
    Cloud halted;
    thinOut(lane.cloud, waste_, mostPatches_);
    moveSideways(lane.cloud, &halted);
    finish(lane.speedX, lane.cloud);
    if (!halted.empty()) {
        finish({}, halted);
    }
}

bool Flight::canAfford(const Cloud& cloud) {
    // About as many ticks of play take as long as one tick of one patch.
    constexpr std::int64_t stepsAPatch = 2;
    const auto neighbours = static_cast<std::int64_t>(scenery_.barriers.size() + std::min(cloud.size(), mostPatches_));
    return !cloud.empty() && meter_.spend(stepsAPatch * std::ssize(cloud) * (1 + neighbours / 16));
}

void Flight::finishTick(Cloud& cloud, bool isCoyoteTime) {
    addCornerSlips(cloud, physics_, scenery_, stride_);
    moveVertically(cloud);
    dropTheDead(cloud);
    offerWalls(cloud);
    crossEdges(cloud, stride_.speedY.lo > 0 && !isCoyoteTime && !stride_.dashing);
    thinOut(cloud, waste_, mostPatches_);

    listener_.pass(cloud, tick_);
    offerAirMoves(cloud);
    if (isCoyoteTime && !cloud.empty()) {
        Cloud& late = lateJumps_[tick_];
        late.insert(late.end(), cloud.begin(), cloud.end());
    }
}

void Flight::lookAhead(Trajectory& trajectory, const Cloud& cloud, int step) {
    constexpr int ticksAhead = 10;
    constexpr double greatestNudge = 16;
    const auto reachIn = [&](Patch patch, const Stride& stride) {
        const double ramps = stride.stoppedX.farthest() * steepestWalk;
        return Patch{patch.x + stride.stoppedX, (patch.y | (patch.y + stride.y)).grown(ramps)};
    };
    Patch area = hullOf(cloud).grown(greatestNudge + physics_.cornerForgiveness);
    area = reachIn(area, trajectory.at(step));
    // A lift can push the player anywhere along its way.
    const auto withLifts = [&](Patch patch) {
        const Patch before = patch;
        for (const Zone& zone : scenery_.zones) {
            if (zone.assumption.type == Assumption::Type::Carries && zone.area.meets(before)) {
                patch = patch | before.grown(zone.assumption.speed * physics_.dt);
            }
        }
        return patch;
    };
    if (scenery_.covers(withLifts(area))) {
        return;
    }
    Patch ahead = area;
    for (int later = 1; later < ticksAhead && ahead.y.size() < 4 * area.y.size() + 256; ++later) {
        const Stride& stride = trajectory.at(step + later);
        ahead = {ahead.x + stride.stoppedX, ahead.y | (ahead.y + stride.y)};
    }
    scenery_.gather(ahead);
    if (!scenery_.covers(withLifts(area))) {
        scenery_.gather(withLifts(ahead));
    }
}

void Flight::moveSideways(Cloud& cloud, Cloud* halted) {
    addShoves(cloud, physics_, scenery_, stride_);
    const bool skips = stride_.stoppedX.farthest() > physics_.playerWidth;
    const bool rides = !scenery_.slopes.empty();
    const auto keep = [&](SweptPart& part) {
        Patch& moved = part.moved;
        if (halted == nullptr) {
            moved.stopped = moved.stopped || part.hitLow || part.hitHigh;
        } else if (moved.stopped) {
            halted->push_back(moved);
        } else if (part.hitLow || part.hitHigh) {
            halted->push_back({Range::at(part.hitLow ? moved.x.lo : moved.x.hi), moved.y, true});
            halted->push_back({Range::at(part.hitHigh ? moved.x.hi : moved.x.lo), moved.y, true});
        }
        spare_.push_back(moved);
        if (skips || rides) {
            touchThings(skips ? part.passed : Patch{{0, -1}, {0, -1}}, part.passed);
        }
    };
    spare_.clear();
    for (const Patch& patch : cloud) {
        sweepPatch<&Patch::x>(patch, patch.stopped ? stride_.stoppedX : stride_.x, scenery_.barriers, keep);
    }
    cloud.swap(spare_);
    simplify(cloud, 0);
}

void Flight::moveVertically(Cloud& cloud) {
    const bool skips = stride_.y.farthest() > physics_.playerHeight;
    spare_.clear();
    for (const Patch& patch : cloud) {
        sweepPatch<&Patch::y>(patch, stride_.y, scenery_.barriers, [&](const SweptPart& part) {
            const Patch& moved = part.moved;
            touchThings(skips ? part.passed : moved, part.passed);
            if (part.hitHigh) {
                listener_.reach({Launch::Type::Floor, stride_.haste}, {moved.x, Range::at(moved.y.hi)}, tick_);
            }
            if (part.hitLow) {
                listener_.reach(next(Launch::Type::Drop), {moved.x, Range::at(moved.y.lo)}, tick_);
            }
            if (!part.allHit || stride_.dashing) {
                spare_.push_back(moved);
            } else if (part.hitLow) {
                offerWalls({moved});
            }
        });
    }
    cloud.swap(spare_);
}

void Flight::touchThings(const Patch& ends, const Patch& passed) {
    for (const Zone& zone : scenery_.zones) {
        const Patch& patch = zone.assumption.type == Assumption::Type::Carries ? passed : ends;
        if (patch.meets(zone.area) && !patch.empty()) {
            listener_.touch(zone, patch & zone.area, stride_, tick_);
        }
    }
    // A runner is drawn down onto a slope that falls away.
    const Range drawnDown{passed.y.lo - skin, passed.y.hi + stride_.stoppedX.farthest() * steepestWalk + 2 * skin};
    for (const Surface& slope : scenery_.slopes) {
        const Patch foothold = footholdOn(slope, physics_.halfSize, passed.x);
        if (!foothold.empty() && foothold.y.meets(drawnDown)) {
            listener_.touch(slope, {foothold.x, foothold.y & drawnDown}, stride_, tick_);
        }
    }
}

void Flight::dropTheDead(Cloud& cloud) {
    for (const Zone& zone : scenery_.zones) {
        if (endsTheRun(zone)) {
            cutOut(cloud, zone.area.grown(-2 * skin));
        }
    }
    if (world_.level().edges.bottom == Edge::Wrap) {
        return;
    }
    const double lowest = world_.level().bounds.bottom() + physics_.halfSize.y + skin;
    for (Patch& patch : cloud) {
        if (patch.y.hi > lowest - 2 * skin) {
            listener_.mayDie();
            patch.y.hi = lowest;
        }
    }
    std::erase_if(cloud, [](const Patch& patch) { return patch.empty(); });
}

void Flight::offerAirMoves(const Cloud& cloud) {
    // A cut jump slows down before the air jump looks at its speed.
    const Range speeds{stride_.speedY.lo, physics_.jumpCut < 1 ? std::max(stride_.speedY.hi, 0.0) : stride_.speedY.hi};
    const bool mayAirJump = launch_.airJumpsUsed < physics_.airJumps &&
                            (stride_.dashing || speeds.meets({-physics_.airJumpMaxRise, physics_.airJumpMaxFall}));
    const bool mayDash = physics_.canDash && launch_.dashesUsed < physics_.dashes;
    for (std::size_t i = 0; i < cloud.size() && (mayAirJump || mayDash); ++i) {
        if (Launch jump = next(Launch::Type::AirJump); mayAirJump) {
            ++jump.airJumpsUsed;
            listener_.reach(jump, cloud[i], tick_);
        }
        if (Launch dash = next(Launch::Type::Dash); mayDash) {
            ++dash.dashesUsed;
            dash.haste = {};
            listener_.reach(dash, cloud[i], tick_);
        }
    }
}

void Flight::offerWalls(const Cloud& cloud) {
    if (!physics_.usesWalls) {
        return;
    }
    for (const Barrier& barrier : scenery_.barriers) {
        const Range faces = barrier.faces.x;
        const Patch onItsLeft{Range{faces.lo - physics_.wallJumpReach, faces.lo}.grown(2 * skin), barrier.inside.y};
        const Patch onItsRight{Range{faces.hi, faces.hi + physics_.wallJumpReach}.grown(2 * skin), barrier.inside.y};
        for (std::size_t i = 0; i < cloud.size() && barrier.gripping; ++i) {
            const Patch& patch = cloud[i];
            const auto offer = [&](Launch::Type type, const Patch& beside, bool notLeaving) {
                if (patch.x.meets(beside.x) && patch.y.enters(beside.y) && (notLeaving || patch.stopped)) {
                    listener_.reach({type, {}, launch_.airJumpsUsed, launch_.dashesUsed},
                                    {beside.x.grown(-2 * skin), patch.y & beside.y}, tick_);
                }
            };
            offer(Launch::Type::WallOnRight, onItsLeft, stride_.speedX.hi >= 0);
            offer(Launch::Type::WallOnLeft, onItsRight, stride_.speedX.lo <= 0);
        }
    }
}

void Flight::crossEdges(Cloud& cloud, bool isFalling) {
    const Level& level = world_.level();
    const Patch bounds = Patch::around(level.bounds, {});
    spare_.clear();
    if (level.edges.sides == Edge::Wrap) {
        wrapAround(cloud, &Patch::x, bounds.x, spare_);
        cloud.insert(cloud.end(), spare_.begin(), spare_.end());
        spare_.clear();
    }
    if (level.edges.bottom == Edge::Wrap) {
        wrapAround(cloud, &Patch::y, bounds.y, spare_);
    }
    for (const Patch& patch : spare_) {
        // A fall that wraps may never end, so it goes on as a launch, which is followed only once.
        if (isFalling) {
            listener_.reach(next(Launch::Type::Emerge), patch, tick_);
        } else {
            cloud.push_back(patch);
        }
    }
}

Launch Flight::next(Launch::Type type) const {
    return {type, stride_.haste, launch_.airJumpsUsed, launch_.dashesUsed};
}

} // namespace leapwright
