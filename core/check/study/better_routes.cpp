#include "core/check/study/jump_window.hpp"
#include "core/check/study/polisher.hpp"
#include "core/check/study/racer.hpp"

namespace leapwright {
namespace {

/// Enough for the gains to have all but stopped, so that a generous budget is not a long wait.
std::int64_t effortFor(const Walkthrough& route) {
    return 100'000 + 500 * route.ticks();
}

Walkthrough raced(Survey& survey, const Walkthrough& known, RaceRules rules, std::int64_t steps) {
    return {survey.world, survey.census, Racer(survey, known, std::move(rules)).race(steps), known.destination};
}

/// The route's errands, each time going to the nearest that is left.
std::vector<Walkthrough::Errand> nearestFirst(const Walkthrough& route, Meter& meter) {
    std::vector errands = route.errands;
    Vec2 place = route.states.front().player.position;
    const auto last = errands.end() - (route.destination && !errands.empty() ? 1 : 0);
    for (auto next = errands.begin(); next != last && meter.spend((last - next) / 16); place = next++->place) {
        const auto distance = [&](const Walkthrough::Errand& errand) { return length(errand.place - place); };
        std::iter_swap(next, std::ranges::min_element(next, last, {}, distance));
    }
    return errands;
}

/// The least slack of any jump, as far as it is little enough to matter.
int tightestOf(Survey& survey, const Walkthrough& route) {
    int tightest = 8;
    for (std::size_t jump = 0; jump < route.presses.size(); ++jump) {
        tightest = std::min(tightest, windowOf(survey, route, jump).slack());
    }
    return tightest;
}

} // namespace

Replay tidied(const World& world, const Replay& route, Destination destination, const Budget& budget) {
    if (!world.start()) {
        return route;
    }
    Survey survey(world, budget);
    const Walkthrough known(world, survey.census, route, destination);
    if (!known.arrives || survey.meter.isOver()) {
        return route;
    }
    constexpr int changeCost = 8;
    const std::int64_t effort = effortFor(known);
    const Walkthrough same = raced(survey, known, {known.errands, changeCost}, effort / 2);
    const RaceRules freer{
        .errands = nearestFirst(same, survey.meter), .changeCost = changeCost, .takesShortcuts = true, .isTimid = true};
    const Walkthrough direct = raced(survey, same, freer, effort);
    // A shortcut must not make the level look harder than it is.
    Polisher polisher(survey, tightestOf(survey, direct) >= tightestOf(survey, same) ? direct : same, effort);
    polisher.calm();
    polisher.centreJumps();
    return polisher.replay();
}

Replay fastestFinish(const World& world, const Replay& known, const Budget& budget) {
    if (!world.start()) {
        return known;
    }
    Survey survey(world, budget);
    Walkthrough best(world, survey.census, known, std::nullopt);
    if (!best.arrives || survey.meter.isOver()) {
        return known;
    }
    const std::int64_t effort = 4 * effortFor(best);
    if (best.errands.size() > 1) {
        best = raced(survey, best, {.errands = nearestFirst(best, survey.meter), .takesShortcuts = true}, effort / 2);
    }
    best = raced(survey, best, {.errands = best.errands, .takesShortcuts = true}, effort);
    // The greatest skip of all is past a door, without its key.
    if (!best.errands.empty() && !survey.census.needsAllCoins) {
        best = raced(survey, best, {.takesShortcuts = true}, effort / 2);
    }
    Polisher polisher(survey, std::move(best), effort / 4);
    polisher.shorten();
    return polisher.replay();
}

} // namespace leapwright
