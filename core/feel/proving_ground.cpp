#include "core/feel/proving_ground.hpp"

#include <algorithm>
#include <cmath>

namespace leapwright {
namespace {

constexpr double groundReach = coordinateLimit / 2;

World floorUpTo(double right, const Tuning& tuning) {
    Level level;
    level.bounds = Box::around({}, {groundReach, groundReach});
    level.tuning = tuning;
    level.add({.kind = "platform", .box = Box::fromEdges(-groundReach, 0, right, 64)});
    return World(std::move(level));
}

} // namespace

Keys runKeys(const Tuning& tuning, int direction) {
    const Keys way = direction < 0 ? Key::Left : Key::Right;
    return tuning.walkSpeed > 0 ? way | Key::Action : way;
}

ProvingGround::ProvingGround(const Tuning& tuning) : world_(floorUpTo(groundReach, tuning)) {}

void ProvingGround::advance(const World& world, RunState& state, Keys keys) {
    step(world, state, keys);
    ++ticksSpent_;
}

RunState ProvingGround::standing() {
    RunState state = beginRun(world_, {0, -world_.physics().halfSize.y});
    for (int tick = 0; tick < mostTicks() && !state.player.grounded; ++tick) {
        advance(world_, state, {});
    }
    return state;
}

RunState ProvingGround::running(int direction) {
    // Easing never quite arrives at the top speed.
    constexpr double steady = 1e-5;
    RunState state = standing();
    for (int tick = 0; tick < mostTicks(); ++tick) {
        const double before = state.player.velocity.x;
        advance(world_, state, runKeys(world_.tuning(), direction));
        if (std::abs(state.player.velocity.x - before) < steady) {
            break;
        }
    }
    return state;
}

double ProvingGround::speedOf(RunState state) {
    state.player.position.x = 0;
    advance(world_, state, state.player.held);
    return std::abs(state.player.position.x) * world_.tuning().tickRate;
}

JumpCurve ProvingGround::jump(RunState state, Press press, Keys steering) {
    state.player.position.x = 0;
    const Vec2 takeOff = state.player.position;
    JumpCurve curve{.points = {Vec2{}}};
    while (!curve.landed && curve.airTicks() < mostTicks()) {
        const bool down = press == Press::Held || curve.airTicks() == 0;
        advance(world_, state, down ? steering | Key::Jump : steering);
        curve.points.push_back(state.player.position - takeOff);
        if (-curve.points.back().y > curve.height() + 1e-9) {
            curve.ticksToApex = curve.airTicks();
        }
        curve.landed = state.player.grounded;
    }
    if (curve.landed && curve.ticksToApex == 0) {
        curve.points.resize(1);
    }
    return curve;
}

std::optional<double> ProvingGround::slide(RunState state) {
    // Exponential friction never quite stops the player.
    constexpr double still = 1e-3;
    state.player.position.x = 0;
    for (int tick = 0; tick < mostTicks(); ++tick) {
        advance(world_, state, {});
        if (std::abs(state.player.velocity.x) < still) {
            return std::abs(state.player.position.x);
        }
    }
    return std::nullopt;
}

std::optional<double> ProvingGround::widestGap(const RunState& running) {
    const World cliff = floorUpTo(0, world_.tuning());
    RunState atEdge = running;
    atEdge.player.position.x = cliff.physics().halfSize.x - 1e-6;

    // A late jump starts farther out but lower, so the latest is not always the best.
    const int latest = cliff.physics().coyoteTicks + 1;
    const int stride = 1 + latest / 16;
    std::optional<double> widest = gapCrossed(cliff, atEdge, 0);
    for (int wait = latest; wait > 0 && widest; wait -= stride) {
        const auto gap = gapCrossed(cliff, atEdge, wait);
        widest = gap ? std::max(widest, gap) : gap;
    }
    return widest;
}

std::optional<double> ProvingGround::gapCrossed(const World& cliff, RunState state, int ticksBeforeJump) {
    const Keys run = runKeys(cliff.tuning(), 1);
    double gap = 0;
    for (int tick = 0; tick < mostTicks(); ++tick) {
        const bool wasAbove = boxOf(cliff, state.player).bottom() <= 0;
        advance(cliff, state, tick < ticksBeforeJump ? run : run | Key::Jump);
        if (state.player.airJumpsUsed > 0) {
            return 0;
        }
        // A tick moves sideways first, so the one that takes the feet below the floor still counts.
        const Box box = boxOf(cliff, state.player);
        gap = wasAbove ? box.right() : gap;
        if (tick >= ticksBeforeJump && box.bottom() > 0 && state.player.velocity.y >= 0) {
            return gap;
        }
    }
    return std::nullopt;
}

} // namespace leapwright
