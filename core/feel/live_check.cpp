#include "core/feel/live_check.hpp"

#include "core/feel/tuning_edits.hpp"

#include <algorithm>

namespace leapwright {
namespace {

constexpr std::size_t mostDweltOn = 8;

SafeRange rangeOf(std::string_view valueName, const World& world, const Report& report, Budget budget, int patience) {
    budget.seconds *= patience;
    if (budget.steps) {
        *budget.steps *= patience;
    }
    const TuningRow& row = *findTuningRow(valueName);
    const double top = sliderTopFor(row, row.get(world.tuning()).number());
    return {valueName, world.level(), safeRange(world, valueName, row.property.least, top, 1, budget, &report),
            patience};
}

bool isMostlyDecided(const SafeRange& range) {
    double decided = 0;
    for (const SafeBand& band : range.bands) {
        decided += band.verdict == Verdict::Unknown ? 0 : band.to - band.from;
    }
    const TuningRow& row = *findTuningRow(range.valueName);
    return decided >= 0.9 * sliderTopFor(row, row.get(range.basis.tuning).number());
}

} // namespace

RouteStudy studyRoute(const World& world, const Replay& route, Destination destination, const Budget& budget) {
    Replay tidy = tidied(world, route, destination, budget);
    auto jumps = slackOf(world, tidy, destination, budget);
    return {Ghost(world, {.replay = std::move(tidy)}), std::move(jumps)};
}

bool SafeRange::holdsFor(const Level& level) const {
    const TuningRow& row = *findTuningRow(valueName);
    Level other = level;
    row.set(other.tuning, row.get(basis.tuning));
    other.tuningLink = basis.tuningLink;
    return other == basis &&
           sliderTopFor(row, row.get(level.tuning).number()) <= sliderTopFor(row, row.get(basis.tuning).number());
}

std::uint64_t LiveCheck::submit(Level level, LiveCheckOptions options) {
    job_.start([this, level = std::move(level), options, request = ++requests_](const std::stop_token& stop) mutable {
        options.checking.stop = stop;
        options.studying.stop = stop;
        if (lastCheckTook_ <= options.pause || waitOut(options.pause, stop)) {
            run(std::move(level), options, request);
        }
    });
    return requests_;
}

void LiveCheck::run(Level level, const LiveCheckOptions& options, std::uint64_t request) {
    const auto began = std::chrono::steady_clock::now();
    earlier_.world = earlier_.world ? std::make_shared<const World>(std::move(level), *earlier_.world)
                                    : std::make_shared<const World>(std::move(level));
    Findings findings{.request = request, .world = earlier_.world};
    const World& world = *findings.world;
    const std::stop_token& stop = options.checking.stop;
    const auto tellReport = [&](Report report) {
        findings.marks = std::make_shared<const Marks>(world, report);
        findings.report = std::make_shared<const Report>(std::move(report));
        tell_(findings);
    };
    const auto onProgress = [&](const Report& partial) {
        if (!stop.stop_requested()) {
            tellReport(partial);
        }
    };
    const Report leads = leadsFor(world.level(), options);
    Report report = check(
        world,
        {.budget = options.checking, .wantReach = options.wantReach, .earlier = &leads, .onProgress = onProgress});
    const auto took = std::chrono::steady_clock::now() - began;
    if (stop.stop_requested()) {
        lastCheckTook_ = std::max(lastCheckTook_, took);
        return;
    }
    lastCheckTook_ = took;
    findings.stage = Findings::Stage::Studying;
    tellReport(std::move(report));
    earlier_.report = findings.report;
    if (findings.report->finish.verdict == Verdict::Reachable) {
        lastFinish_ = findings.report->finish.route;
    }

    if (waitOut(options.pause, stop)) {
        dweltOn_.emplace_front(world.level(), findings.report);
        dweltOn_.resize(std::min(dweltOn_.size(), mostDweltOn));
        study(world, options.studying, findings);
    }
}

Report LiveCheck::leadsFor(const Level& level, const LiveCheckOptions& options) const {
    const auto same = std::ranges::find_if(dweltOn_, [&](const auto& entry) { return entry.first == level; });
    const auto& nearest = same != dweltOn_.end() ? same->second : earlier_.report;
    Report leads = nearest ? *nearest : Report();
    if (options.finishedBy || leads.finish.verdict != Verdict::Reachable) {
        leads.finish.route = options.finishedBy.value_or(lastFinish_);
    }
    return leads;
}

void LiveCheck::study(const World& world, const Budget& budget, Findings& findings) {
    // What a stopped search returns is cut short, so it is neither told nor kept.
    const auto learn = [&]<class Result>(std::shared_ptr<const Result>& slot, const auto& workOut) {
        if (budget.stop.stop_requested()) {
            return;
        }
        auto result = std::make_shared<const Result>(workOut());
        if (!budget.stop.stop_requested()) {
            slot = std::move(result);
            tell_(findings);
        }
    };

    const Answer& finish = findings.report->finish;
    if (finish.verdict == Verdict::Reachable) {
        learn(findings.route, [&] { return studyRoute(world, finish.route.replay(), std::nullopt, budget); });
        learn(findings.traps, [&] { return findTraps(world, budget); });
    }
    const auto learnRanges = [&](int patience) {
        // A range is many checks, so there is none to be had where one alone outlasts the budget.
        if (findings.report->milliseconds >= budget.seconds * patience * 1000) {
            return;
        }
        for (std::size_t index = 0; index < bandedValues.size(); ++index) {
            auto& known = earlier_.ranges[index];
            if (known && known->holdsFor(world.level()) && (known->patience >= patience || isMostlyDecided(*known))) {
                findings.ranges[index] = known;
                continue;
            }
            learn(findings.ranges[index],
                  [&] { return rangeOf(bandedValues[index], world, *findings.report, budget, patience); });
            known = findings.ranges[index];
        }
    };
    learnRanges(1);
    if (finish.verdict == Verdict::Reachable) {
        learn(findings.fastest, [&] { return fastestFinish(world, finish.route.replay(), budget); });
        learnRanges(5);
    }
    if (!budget.stop.stop_requested()) {
        findings.stage = Findings::Stage::Done;
        tell_(findings);
    }
}

} // namespace leapwright
