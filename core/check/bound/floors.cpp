#include "core/check/bound/floors.hpp"

#include "core/movement/obstacle.hpp"

namespace leapwright {
namespace {

void addWalksIn(const Scenery& scenery, const Patch& window, Range x, std::vector<Walk>& walks) {
    const double y = window.y.lo;
    const auto holdsUp = [&](const Barrier& barrier) { return barrier.faces.y.lo == y; };
    std::vector<Range> stretches;
    for (const Barrier& barrier : scenery.barriers) {
        if (const Range top = barrier.inside.x & window.x; holdsUp(barrier) && !top.empty()) {
            unite(stretches, top);
        }
    }
    for (const Barrier& barrier : scenery.barriers) {
        if (barrier.sure && !barrier.oneWay && window.y.enters(barrier.inside.y)) {
            cutOut(stretches, barrier.inside.x);
        }
    }
    for (const Zone& zone : scenery.zones) {
        if (endsTheRun(zone) && window.y.enters(zone.area.y.grown(-2 * skin))) {
            cutOut(stretches, zone.area.x.grown(-2 * skin));
        }
    }
    for (const Range stretch : stretches) {
        if (stretch.meets(x)) {
            walks.push_back({stretch, std::ranges::any_of(scenery.barriers, [&](const Barrier& barrier) {
                                 return barrier.belt && std::abs(barrier.faces.y.lo - y) <= skin &&
                                        barrier.faces.x.meets(stretch);
                             })});
        }
    }
}

} // namespace

std::vector<Walk> walksAt(Scenery& scenery, double y, Range x) {
    constexpr double longestWalk = 1024;
    std::vector<Walk> walks;
    const auto last = static_cast<std::int64_t>(std::floor(x.hi / longestWalk));
    for (auto part = static_cast<std::int64_t>(std::floor(x.lo / longestWalk)); part <= last; ++part) {
        const double from = static_cast<double>(part) * longestWalk;
        const Patch window{{from, from + longestWalk}, Range::at(y)};
        scenery.gather(window);
        addWalksIn(scenery, window, x, walks);
    }
    return walks;
}

} // namespace leapwright
