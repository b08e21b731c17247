#include "core/feel/next_floor.hpp"

#include "core/play/surroundings.hpp"

#include <algorithm>
#include <cmath>

namespace leapwright {
namespace {

struct FloorCandidate {
    double distance = 0;
    Vec2 corner;
    bool sloped = false;
};

bool holdsPlayer(const World& world, std::int64_t clock, Vec2 corner, int direction) {
    const Vec2 half = world.physics().halfSize;
    const Vec2 place{corner.x - direction * (half.x - 1), corner.y - half.y};
    RunState state = beginRun(world, place, clock);
    step(world, state, {});
    const bool bounced = state.player.velocity.y < 0;
    const bool stayed = std::abs(state.player.position.y - place.y) < half.y;
    return state.status == RunStatus::Playing && (bounced || (state.player.grounded && stayed));
}

} // namespace

std::optional<Vec2> nextFloor(const World& world, std::int64_t clock, Vec2 edge, int direction, Vec2 reach) {
    const Box area = Box::between({edge.x, edge.y - reach.y}, {edge.x + direction * reach.x, edge.y + reach.y});
    Surroundings around(world);
    around.gather({static_cast<double>(clock), world.tuning().tickRate}, area);
    std::vector<FloorCandidate> candidates;
    for (const Surface& surface : around.surfaces()) {
        const Box& box = surface.box;
        const bool lowEnd = surface.body == (direction > 0 ? Body::SlopeUp : Body::SlopeDown);
        const Vec2 corner{direction > 0 ? box.left() : box.right(), lowEnd ? box.bottom() : box.top()};
        const bool apart = corner.x != edge.x || corner.y < edge.y;
        if (apart && area.contains(corner)) {
            candidates.push_back({length(corner - edge), corner, isSlope(surface.body)});
        }
    }

    constexpr std::size_t mostTried = 64;
    std::ranges::sort(candidates, {}, [](const auto& one) { return std::pair(one.distance, one.corner.y); });
    candidates.resize(std::min(candidates.size(), mostTried));
    const auto found = std::ranges::find_if(
        candidates, [&](const auto& one) { return one.sloped || holdsPlayer(world, clock, one.corner, direction); });
    return found == candidates.end() ? std::nullopt : std::optional(found->corner);
}

} // namespace leapwright
