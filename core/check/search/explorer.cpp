#include "core/check/search/explorer.hpp"

#include <boost/container_hash/hash.hpp>

namespace leapwright {
namespace {

constexpr std::int64_t stepsBetweenThaws = 200'000;
/// A state that scores one more gets this many tries ahead of the others.
constexpr double triesAPoint = 40;

double gapBetween(Vec2 point, const Patch& patch) {
    return patch.x.gapTo(Range::at(point.x)) + patch.y.gapTo(Range::at(point.y));
}

} // namespace

Explorer::Explorer(const World& world, const Census& census, const Bound& bound, Quest& quest, Meter& meter,
                   std::uint64_t seed)
    : world_(world), census_(census), bound_(bound), quest_(quest), meter_(meter), dice_(seed),
      planner_(world.physics(), census, bound, dice_), perches_(bound), camps_(bound.nodes.size()),
      nextThaw_(meter.steps() + stepsBetweenThaws), trip_(world, perches_) {
    trip_.beginAt({beginRun(world)});
    bestProgress_ = trip_.state().progress;
    keep(0);
}

void Explorer::follow(const Replay& keys) {
    trip_.beginAt({beginRun(world_)});
    lastPerch_ = 0;
    for (const Hold& hold : keys.holds) {
        for (std::int64_t tick = 0; tick < hold.ticks; ++tick) {
            if (!advance(hold.keys)) {
                return;
            }
        }
    }
}

void Explorer::explore(std::int64_t steps) {
    const std::int64_t until = meter_.steps() + steps;
    while (!quest_.isDone() && meter_.spend(4) && meter_.steps() < until) {
        if (meter_.steps() > nextThaw_) {
            nextThaw_ = meter_.steps() + stepsBetweenThaws + 200 * std::ssize(cells_);
            cells_.clear();
        }
        if (turns_.empty()) {
            wander();
            continue;
        }
        const std::uint32_t index = turns_.top().way;
        turns_.pop();
        Way& way = ways_[index];
        if (isUseful(way)) {
            attempt(way);
            enqueue(index);
            if (way.tries > 8 && dice_.chance(census_.isPlain ? 0.1 : 0.3)) {
                wander();
            }
        }
    }
}

std::vector<bool> Explorer::visitedIn(const Bound& other) const {
    const Perches perches(other);
    std::vector<NodeIndex> nodes;
    for (const Camp& camp : camps_) {
        for (const Spot& spot : camp.spots) {
            perches.under(spot.state.player, nodes);
        }
    }
    std::vector<bool> visited(other.nodes.size());
    for (const NodeIndex node : nodes) {
        visited[node] = true;
    }
    return visited;
}

bool Explorer::isUseful(const Way& way) const {
    const Camp& from = camps_[way.from];
    const Bound::Node& to = bound_.nodes[way.hop.to];
    return to.launch.type == Launch::Type::Target ? quest_.wants(to, from.spots.front().state)
                                                  : camps_[way.hop.to].score < from.score;
}

void Explorer::enqueue(std::uint32_t index) {
    Way& way = ways_[index];
    if (!isUseful(way)) {
        return;
    }
    const bool isTarget = bound_.nodes[way.hop.to].launch.type == Launch::Type::Target;
    const double cost = (isTarget ? 0.4 : 1) * (way.hop.bumps ? 2 : 1);
    const Camp& from = camps_[way.from];
    // Among equals, what lies nearer the start comes first, which keeps routes short.
    const Physics& physics = world_.physics();
    const double away =
        gapBetween(from.spots.front().state.player.position, way.hop.contact) / std::max(physics.speed, 1.0);
    const double lateness = (static_cast<double>(from.ticks) * physics.dt + away) * (quest_.hurry() + 1e-4);
    turns_.push({(way.tries + 1) * cost + lateness - triesAPoint * static_cast<double>(from.score), index});
}

void Explorer::attempt(Way& way) {
    const Bound::Node& from = bound_.nodes[way.from];
    const bool refines = way.best && (way.tries == 0 || dice_.chance(0.3));
    Plan plan = refines ? way.best->plan : planner_.plan(from, way.hop, way.tries);
    if (refines && way.tries > 0) {
        plan = planner_.varied(plan);
    }
    const Camp& camp = camps_[way.from];
    const bool staysPut = refines && quest_.scoreOf(*way.best->spot.state.progress) == camp.score && dice_.chance(0.7);
    const Spot spot = staysPut ? way.best->spot : spotFor(camp, plan);
    if (!refines || (!staysPut && dice_.chance(0.5))) {
        planner_.beginAt(plan, from, spot.state.player, way.tries);
    }
    ++way.tries;

    const Bound::Node& to = bound_.nodes[way.hop.to];
    const bool isPickup = to.launch.type == Launch::Type::Target && !to.isGoal;
    const double miss = travel(way.from, spot, plan, isPickup ? Patch::at(to.area.box().centre()) : way.hop.contact);
    // A near miss may be a dead end, so the best is slowly forgotten.
    way.bestMiss += 0.02;
    if ((way.tries > 2 || way.best) && (!way.best || miss <= way.bestMiss)) {
        bytes_ += way.best ? 0 : sizeof(Attempt);
        way.best = std::make_unique<Attempt>(Attempt{plan, spot});
        way.bestMiss = miss;
    }
}

void Explorer::wander() {
    const NodeIndex node = dice_.among(settled_);
    const Camp& camp = camps_[node];
    const Bound::Node& from = bound_.nodes[node];
    const double tickRate = world_.physics().tickRate;
    Hop hop{node, from.area.grown(world_.physics().playerWidth), {1, tickRate}};
    if (camp.wayCount > 0 && dice_.chance(0.6)) {
        hop = ways_[camp.firstWay + dice_.upTo(camp.wayCount - 1)].hop;
    }
    Plan plan = planner_.plan(from, hop, dice_.few(16));
    plan.lowestY = coordinateLimit;
    const Spot spot = dice_.among(camp.spots);
    planner_.beginAt(plan, from, spot.state.player, 1);
    travel(node, spot, plan, hop.contact);
}

const Spot& Explorer::spotFor(const Camp& camp, const Plan& plan) {
    const Vec2 wanted{plan.takeOffX.value_or(plan.aim.x), plan.climbToY.value_or(plan.aim.y)};
    const auto distance = [&](const Spot& spot) { return gapBetween(spot.state.player.position, Patch::at(wanted)); };
    const Spot* best = &dice_.among(camp.spots);
    for (int rivals = dice_.chance(0.2) ? 0 : dice_.upTo(std::min<double>(static_cast<double>(camp.spots.size()), 24));
         rivals > 0; --rivals) {
        const Spot& rival = dice_.among(camp.spots);
        best = distance(rival) < distance(*best) ? &rival : best;
    }
    return *best;
}

double Explorer::travel(NodeIndex from, const Spot& spot, const Plan& plan, const Patch& aim) {
    trip_.beginAt(spot);
    lastPerch_ = from;
    const RunState& state = trip_.state();
    Pilot pilot(world_.physics(), plan);
    double miss = gapBetween(state.player.position, aim);
    for (std::optional<Keys> keys; (keys = pilot.next(state.player)) && advance(*keys);) {
        miss = std::min(miss, gapBetween(state.player.position, aim));
        if (state.progress != spot.state.progress) {
            pilot.insistOnLanding();
        }
    }
    return miss;
}

bool Explorer::advance(Keys keys) {
    trip_.advance(keys);
    const auto route = [&] { return trip_.spot().route; };
    for (const Event& event : trip_.events()) {
        if (event.type == EventType::Used) {
            quest_.took(event.id, route);
        } else if (event.type == EventType::Finish) {
            quest_.finished(route);
        }
    }
    for (const NodeIndex node : trip_.pauses()) {
        keep(node);
    }
    return meter_.spend() && trip_.state().status == RunStatus::Playing;
}

void Explorer::keep(NodeIndex node) {
    const RunState& state = trip_.state();
    Camp& camp = camps_[node];
    const std::int64_t score = quest_.scoreOf(*state.progress);
    const bool isBetter = score > camp.score;
    if (score < camp.score || !quest_.allows(lastPerch_, node, *state.progress)) {
        return;
    }
    lastPerch_ = node;
    // Otherwise routes would grow without end as states replace each other.
    const double leeway = (20 + 6 * census_.longestPeriod) * world_.physics().tickRate;
    const bool isLate = static_cast<double>(state.ticks - camp.ticks) > leeway;
    if (!isBetter && (isLate || bytes_ > meter_.memoryBytes() / 4 || !cells_.insert(cellOf(node, state)).second)) {
        return;
    }

    constexpr std::size_t routeBytes = 160;
    bytes_ += routeBytes;
    const std::size_t mostSpots = census_.longestPeriod > 0 ? 256 : 64;
    if (isBetter) {
        camp.spots.assign(1, trip_.spot());
        settle(node, score, state);
    } else if (camp.spots.size() < mostSpots) {
        bytes_ += 2 * sizeof(Spot);
        camp.spots.push_back(trip_.spot());
    } else {
        dice_.among(camp.spots) = trip_.spot();
    }
}

void Explorer::settle(NodeIndex node, std::int64_t score, const RunState& state) {
    Camp& camp = camps_[node];
    camp.score = score;
    camp.ticks = state.ticks;
    if (score > quest_.scoreOf(*bestProgress_)) {
        bestProgress_ = state.progress;
    }
    if (!camp.isMapped) {
        camp.isMapped = true;
        settled_.push_back(node);
        camp.firstWay = static_cast<std::uint32_t>(ways_.size());
        for (const Hop& hop : hopsFrom(bound_, node)) {
            ways_.push_back({node, hop});
        }
        camp.wayCount = static_cast<std::uint32_t>(ways_.size()) - camp.firstWay;
        bytes_ += camp.wayCount * sizeof(Way);
        meter_.spend(camp.wayCount);
    }
    for (std::uint32_t way = camp.firstWay; way < camp.firstWay + camp.wayCount; ++way) {
        ways_[way].tries = 0;
        enqueue(way);
    }
}

std::size_t Explorer::cellOf(NodeIndex node, const RunState& state) const {
    std::size_t cell = likenessOf(state, world_.physics(), census_, planner_.hasInertia());
    boost::hash_combine(cell, node);
    boost::hash_combine(cell, quest_.scoreOf(*state.progress));
    return cell;
}

} // namespace leapwright
