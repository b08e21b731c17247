#include "core/play/run.hpp"

#include "core/movement/moving.hpp"
#include "core/movement/obstacle.hpp"
#include "core/movement/shoving.hpp"
#include "core/movement/steering.hpp"
#include "core/play/meeting.hpp"

namespace leapwright {
namespace {

void announce(Events* events, EventType type, const Player& player) {
    if (events != nullptr) {
        events->push_back({type, player.position});
    }
}

void announce(Events* events, Deed deed, const Player& player) {
    constexpr EventType ofDeed[] = {EventType::Jump, EventType::AirJump, EventType::WallJump, EventType::Dash};
    if (deed != Deed::None) {
        announce(events, ofDeed[static_cast<int>(deed) - 1], player);
    }
}

void loseLife(RunState& state, Events* events) {
    state.status = RunStatus::Dead;
    ++state.deaths;
    announce(events, EventType::Death, state.player);
}

void revive(RunState& state, Keys keys, Events* events) {
    state.player = {.position = state.savePoint->position, .held = keys};
    state.clock = state.savePoint->clock;
    state.progress = state.savePoint->progress;
    state.status = RunStatus::Playing;
    state.inPortal = false;
    state.teleported = true;
    announce(events, EventType::Respawn, state.player);
}

/// All that a move by `stride` can meet or come near, going up or down a slope included.
Box areaOfMove(const Physics& physics, Vec2 position, Vec2 stride) {
    const Vec2 margin = physics.halfSize + physics.feelers + Vec2{0, std::abs(stride.x) * steepestWalk};
    return Box::between(position, position + stride).grown(margin);
}

/// Gathers the surroundings of the move, after solids have had their way with the player. False if it is crushed.
bool yieldToSolids(const World& world, RunState& state, Vec2 stride, Surroundings& around) {
    const Physics& physics = world.physics();
    const Moment moment = state.moment(world);
    Vec2& position = state.player.position;
    around.gather(moment, areaOfMove(physics, position, stride));
    if (isBuried(position, physics.halfSize, around.surfaces())) {
        position = freePlaceIn(world, position);
        around.gather(moment, areaOfMove(physics, position, stride));
    }
    if (!around.isRestless()) {
        return true;
    }
    // A carry and a push can add up.
    if (const Vec2 margin = around.greatestShove() * 2; margin != Vec2{}) {
        around.gather(moment, areaOfMove(physics, position, stride).grown(margin));
    }
    return shove(physics, state.player, around.surfaces());
}

double wrapShift(double place, double from, double size) {
    return size > 0 ? -size * std::floor((place - from) / size) : 0;
}

void crossEdges(const World& world, RunState& state, Events* events) {
    const Level& level = world.level();
    Vec2& position = state.player.position;
    const Vec2 shift{level.edges.sides == Edge::Wrap ? wrapShift(position.x, level.bounds.x, level.bounds.width) : 0,
                     level.edges.bottom == Edge::Wrap ? wrapShift(position.y, level.bounds.y, level.bounds.height) : 0};
    if (shift != Vec2{}) {
        position += shift;
        state.teleported = true;
    }
    if (position.y - world.physics().halfSize.y > level.bounds.bottom()) {
        loseLife(state, events);
    }
}

} // namespace

RunState beginRun(const World& world) {
    return beginRun(world, world.start().value_or(world.level().bounds.corner() + world.physics().halfSize * 3));
}

RunState beginRun(const World& /*world*/, Vec2 position, std::int64_t clock) {
    RunState state;
    state.player.position = position;
    state.clock = clock;
    state.progress = std::make_shared<const Progress>();
    state.savePoint = std::make_shared<const SavePoint>(SavePoint{position, clock, state.progress});
    return state;
}

void step(const World& world, RunState& state, Keys keys, Events* events) {
    Stepper(world, 0).step(state, keys, events);
}

void Stepper::step(RunState& state, Keys keys, Events* events) {
    const World& world = around_.world();
    if (state.status == RunStatus::Finished) {
        return;
    }
    ++state.ticks;
    if (state.status == RunStatus::Dead) {
        revive(state, keys, events);
        return;
    }
    ++state.clock;
    state.teleported = false;

    const Physics& physics = world.physics();
    Player& player = state.player;
    announce(events, steer(physics, player, keys), player);
    const Vec2 stride = strideOf(physics, player);

    if (!yieldToSolids(world, state, stride, around_)) {
        loseLife(state, events);
        return;
    }
    const Vec2 from = player.position;
    const Contacts contacts = move(physics, player, stride, around_.surfaces());
    if (contacts.landed || contacts.bumped) {
        announce(events, contacts.landed ? EventType::Land : EventType::Bump, player);
    }

    if (around_.actors().empty()) {
        player.medium = {};
        state.inPortal = false;
    } else {
        meet(world, state, around_.actors(), from, events);
    }
    if (state.status == RunStatus::Playing) {
        crossEdges(world, state, events);
    }
}

} // namespace leapwright
