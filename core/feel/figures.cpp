#include "core/feel/figures.hpp"

#include "core/feel/proving_ground.hpp"

#include <algorithm>

namespace leapwright {

Figures measure(const Tuning& tuning) {
    ProvingGround ground(tuning);
    const RunState standing = ground.standing();
    const RunState running = ground.running();
    return {.tickRate = tuning.tickRate,
            .standingTapped = ground.jump(standing, Press::Tapped),
            .standingHeld = ground.jump(standing, Press::Held),
            .runningTapped = ground.jump(running, Press::Tapped, runKeys(tuning, 1)),
            .runningHeld = ground.jump(running, Press::Held, runKeys(tuning, 1)),
            .topSpeed = ground.speedOf(running),
            .widestGap = ground.widestGap(running),
            .stopDistance = ground.slide(running)};
}

std::vector<Figure> listed(const Figures& figures) {
    const auto of = [](const JumpCurve& curve, double value) {
        return curve.landed ? std::optional(value) : std::nullopt;
    };
    const JumpCurve& held = figures.standingHeld;
    const JumpCurve& run = figures.runningHeld;
    const double rate = figures.tickRate;
    return {
        {"apex", "Apex", "px", of(held, held.height()), "How high a held jump rises from standing."},
        {"apex_tapped", "Apex, tapped", "px", of(figures.standingTapped, figures.standingTapped.height()),
         "How high the jump rises if the key is down for one tick."},
        {"time_to_apex", "Time to apex", "s", of(held, held.ticksToApex / rate), "How long a held jump rises."},
        {"air_time", "Air time", "s", of(held, held.airTicks() / rate), "From take-off to landing on the same floor."},
        {"jump_length", "Jump length", "px", of(run, run.length()), "How far a held jump carries at top speed."},
        {"top_speed", "Top speed", "px/s", figures.topSpeed, "How fast the player runs on flat ground."},
        {"widest_gap", "Widest gap", "px", figures.widestGap,
         "Between two floors of one height, with one jump at top speed, as late as the rules allow."},
        {"highest_ledge", "Highest ledge", "px", of(run, std::max(held.height(), run.height())),
         "The highest floor that one jump gets onto, with a run-up if that helps."},
        {"stop_distance", "Stop distance", "px", figures.stopDistance,
         "How far the player slides from top speed once the keys are let go."},
    };
}

} // namespace leapwright
