#include "core/check/check.hpp"

#include "core/check/bound/second_look.hpp"
#include "core/check/problems/design.hpp"
#include "core/check/search/exhaustion.hpp"
#include "core/check/search/tour.hpp"
#include "core/check/verdicts.hpp"
#include "core/data/language.hpp"

namespace leapwright {
namespace {

/// One check: a bound first, then searches in rounds that double, with costlier means joining in as the rounds go by.
class Inquiry {
public:
    Inquiry(const World& world, const CheckOptions& options)
        : world_(world), options_(options), meter_(options.budget), census_(takeCensus(world, meter_)),
          problems_(designProblems(world, census_, meter_)), verdicts_(world, census_, options.finishOnly) {}

    Report run() {
        if (!world_.start()) {
            verdicts_.ruleOutAll(say("the level has no start"), true);
        } else if (meter_.spend()) {
            if (census_.goals.empty()) {
                verdicts_.ruleOutAll(say("the level has no goal"), false);
            }
            search();
        }
        return report();
    }

private:
    bool goesOn() const { return !meter_.isOver() && (!verdicts_.isDone() || verdicts_.needsTour()); }

    Report report() const {
        if (meter_.isCancelled()) {
            return {};
        }
        Report report = verdicts_.report(problems_);
        report.reach = bound_.reach;
        report.milliseconds = meter_.seconds() * 1000;
        report.steps = meter_.steps();
        return report;
    }

    Bound boundBy(BoundOptions options) {
        Bound bound = boundOf(world_, census_, meter_, options);
        verdicts_.ruleOut(bound, meter_);
        return bound;
    }

    void search() {
        bound_ = boundBy({.wantReach = options_.wantReach});
        if (!goesOn()) {
            return;
        }
        const std::int64_t boundSteps = meter_.steps();
        Explorer explorer(world_, census_, bound_, verdicts_, meter_, 1);
        followEarlierRoutes(explorer);
        std::int64_t steps = 100'000 + boundSteps;
        for (int round = 0; goesOn(); ++round, steps = std::min(steps * 2, mostStepsARound + boundSteps)) {
            if (round > 0 && options_.onProgress) {
                options_.onProgress(report());
            }
            explorer.explore(steps);
            if (!verdicts_.isDone() && round == 0) {
                refineBound(explorer);
            }
            if (!verdicts_.isDone() && round > 0) {
                takeSecondLook(explorer);
                exhaust(3 * steps);
            }
            if (verdicts_.needsTour() && (verdicts_.isDone() || round > 2)) {
                tour(verdicts_.isDone() ? steps : steps / 4);
            }
        }
    }

    void followEarlierRoutes(Explorer& explorer) {
        if (options_.earlier == nullptr) {
            return;
        }
        explorer.follow(options_.earlier->finish.route.replay());
        // Routes overlap, so following them all could cost more than finding them again.
        const std::int64_t until = meter_.steps() + 50'000;
        for (const Target& target : options_.earlier->targets) {
            if (meter_.steps() < until && verdicts_.isOpen(target.id)) {
                explorer.follow(target.answer.route.replay());
            }
        }
    }

    void refineBound(const Explorer& explorer) {
        Bound fine = boundBy({.fine = true});
        if (!census_.stranger && (explorer.hasInertia() || world_.physics().holdingJumpMatters())) {
            fineBound_ = std::move(fine);
        }
    }

    /// Each look may cost half as much as all before it, and is spared what the explorer has got to since the last.
    void takeSecondLook(const Explorer& explorer) {
        if (!fineBound_.isComplete) {
            return;
        }
        Meter share(meter_.rest(), meter_.steps() / 2);
        if (const auto refuted = refutedByInertia(world_, census_, fineBound_, explorer.visitedIn(fineBound_),
                                                  verdicts_.doubtedIn(fineBound_), share)) {
            verdicts_.ruleOutByInertia(std::exchange(fineBound_, {}), *refuted);
        }
        meter_.spend(share.steps());
    }

    void exhaust(std::int64_t steps) {
        if (!exhaustion_ && Exhaustion::suits(world_.physics(), census_)) {
            exhaustion_.emplace(world_, verdicts_, meter_);
        }
        if (exhaustion_ && !exhaustion_->isOver()) {
            exhaustion_->explore(steps);
            if (exhaustion_->isComplete()) {
                verdicts_.ruleOutTheRest();
            }
        }
    }

    void tour(std::int64_t steps) {
        if (!tour_) {
            tour_.emplace(world_, census_, bound_, meter_);
            if (options_.earlier != nullptr) {
                tour_->follow(options_.earlier->finish.route.replay());
            }
        }
        tour_->explore(steps);
        if (const std::optional<Route>& route = tour_->route()) {
            verdicts_.finished([&] { return *route; });
        }
    }

    static constexpr std::int64_t mostStepsARound = 1'600'000;

    const World& world_;
    const CheckOptions& options_;
    Meter meter_;
    Census census_;
    std::vector<Problem> problems_;
    Verdicts verdicts_;
    Bound bound_;
    /// Kept only while a second look at it could tell more.
    Bound fineBound_;
    std::optional<Exhaustion> exhaustion_;
    std::optional<Tour> tour_;
};

} // namespace

Report check(const World& world, const CheckOptions& options) {
    return Inquiry(world, options).run();
}

} // namespace leapwright
