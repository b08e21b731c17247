#include "core/check/bound/nudges.hpp"

#include "core/movement/obstacle.hpp"

namespace leapwright {
namespace {

/// Moves onto a face what lies in `strip`, a band just inside that face.
void addOntoFace(Cloud& cloud, std::size_t count, const Patch& strip, Range Patch::* axis, double face) {
    for (std::size_t i = 0; i < count; ++i) {
        if (Patch part = cloud[i] & strip; !part.empty()) {
            part.*axis = Range::at(face);
            if (!cloud[i].contains(part)) {
                cloud.push_back(part);
            }
        }
    }
}

/// For both faces along `axis`, `depth` deep and as long as `across`.
void addOntoFaces(Cloud& cloud, std::size_t count, const Barrier& barrier, Range Patch::* axis, double depth,
                  Range across) {
    const Range faces = barrier.faces.*axis;
    const Range inside = barrier.inside.*axis;
    Patch strip{across, across};
    strip.*axis = {inside.lo, inside.lo + depth};
    addOntoFace(cloud, count, strip, axis, faces.lo);
    strip.*axis = {inside.hi - depth, inside.hi};
    addOntoFace(cloud, count, strip, axis, faces.hi);
}

/// A player who is not rising ends such a push on the lift or the slope, which is a launch of its own.
void addLiftPushes(Cloud& cloud, std::size_t count, const Physics& physics, const Scenery& scenery) {
    for (const Zone& zone : scenery.zones) {
        for (std::size_t i = 0; i < count && zone.assumption.type == Assumption::Type::Carries; ++i) {
            if (Patch pushed = cloud[i].grown(zone.assumption.speed * physics.dt + skin) & zone.area;
                cloud[i].meets(zone.area)) {
                pushed.stopped = true;
                cloud.push_back(pushed);
            }
        }
    }
}

void addRampRides(Cloud& cloud, Patch patch, const Physics& physics, const Scenery& scenery, const Stride& stride) {
    const Range passed = patch.x + stride.stoppedX;
    const bool meetsRamp = std::ranges::any_of(scenery.slopes, [&](const Surface& slope) {
        const Patch foothold = footholdOn(slope, physics.halfSize, passed);
        return !foothold.empty() && foothold.y.grown(skin).meets(patch.y);
    });
    if (!meetsRamp) {
        return;
    }
    const Range raised{patch.y.lo - stride.stoppedX.farthest() * steepestWalk - skin, patch.y.hi + skin};
    for (const Surface& slope : scenery.slopes) {
        const Patch foothold = footholdOn(slope, physics.halfSize, passed);
        if (const Patch ride{patch.x & foothold.x.grown(stride.stoppedX.farthest()), foothold.y & raised, true};
            !foothold.empty() && !ride.empty()) {
            cloud.push_back(ride);
        }
    }
}

} // namespace

Patch footholdOn(const Surface& slope, Vec2 halfSize, Range x) {
    const Obstacle obstacle(slope, halfSize);
    x = x & Range{obstacle.left, obstacle.right};
    return {x, Range::at(obstacle.topAt(x.lo)) | Range::at(obstacle.topAt(x.hi))};
}

void addShoves(Cloud& cloud, const Physics& physics, const Scenery& scenery, const Stride& stride) {
    const bool rises = stride.speedY.lo < 0 || stride.dashing;
    if (rises) {
        addLiftPushes(cloud, cloud.size(), physics, scenery);
    }
    std::size_t count = cloud.size();
    for (const Barrier& barrier : scenery.barriers) {
        if (barrier.lenience > 0) {
            addOntoFaces(cloud, count, barrier, &Patch::x, barrier.lenience, barrier.faces.y);
            addOntoFaces(cloud, count, barrier, &Patch::y, barrier.lenience, barrier.faces.x);
        }
    }
    count = cloud.size();
    if (stride.dashing && physics.cornerForgiveness > 0) {
        for (const Barrier& barrier : scenery.barriers) {
            const Range top{barrier.inside.y.lo, barrier.inside.y.lo + physics.cornerForgiveness};
            addOntoFace(cloud, count, {barrier.faces.x.grown(stride.x.farthest()), top}, &Patch::y, barrier.faces.y.lo);
        }
    }
    count = rises && !scenery.slopes.empty() ? cloud.size() : 0;
    for (std::size_t i = 0; i < count; ++i) {
        addRampRides(cloud, cloud[i], physics, scenery, stride);
    }
}

void addCornerSlips(Cloud& cloud, const Physics& physics, const Scenery& scenery, const Stride& stride) {
    if (physics.cornerForgiveness == 0 || stride.y.lo >= 0) {
        return;
    }
    const std::size_t count = cloud.size();
    for (const Barrier& barrier : scenery.barriers) {
        if (!barrier.oneWay) {
            const Range below{barrier.inside.y.hi, barrier.faces.y.hi - stride.y.lo};
            addOntoFaces(cloud, count, barrier, &Patch::x, physics.cornerForgiveness, below);
        }
    }
}

} // namespace leapwright
