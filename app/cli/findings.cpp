#include "app/cli/findings.hpp"

#include "core/movement/tuning_table.hpp"

#include <chrono>
#include <ranges>

namespace leapwright::cli {
namespace {

bool anyAnswerIs(const Report& report, Verdict verdict) {
    return report.finish.verdict == verdict ||
           std::ranges::any_of(report.targets, [&](const Target& target) { return target.answer.verdict == verdict; });
}

void noteWhatBroke(const Report& before, Findings& findings) {
    const auto broke = [](const Answer& old, const Answer& now) {
        return old.verdict == Verdict::Reachable && now.verdict == Verdict::Unreachable;
    };
    findings.finishBroken = broke(before.finish, findings.report.finish);
    for (std::size_t i = 0; i < std::min(before.targets.size(), findings.report.targets.size()); ++i) {
        if (broke(before.targets[i].answer, findings.report.targets[i].answer)) {
            findings.targetsBroken.push_back(before.targets[i].id);
        }
    }
}

void studyFinish(const World& world, const Check& command, Findings& findings) {
    Route& route = findings.report.finish.route;
    if (command.fastest) {
        findings.fastest = fastestFinish(world, route.replay(), command.budget);
    }
    if (command.slack || !command.routeFolder.empty()) {
        route = Route(tidied(world, route.replay(), std::nullopt, command.budget));
    }
    if (command.slack) {
        findings.slack = slackOf(world, route.replay(), std::nullopt, command.budget);
    }
}

SafeRange safeRangeOf(const World& world, const TuningRow& row, const Budget& budget) {
    const double least = row.property.least;
    const double most = std::max(row.sliderMost, row.get(world.tuning()).number());
    const bool coarse = row.property.type == PropertyType::Integer || most - least >= 100;
    return {row.property.name, safeRange(world, row.property.name, least, most, coarse ? 1 : 0.01, budget)};
}

} // namespace

ExitStatus Findings::status() const {
    if (anyAnswerIs(report, Verdict::Unreachable) ||
        std::ranges::contains(report.problems, Severity::Error, &Problem::severity)) {
        return ExitStatus::DesignError;
    }
    return anyAnswerIs(report, Verdict::Unknown) ? ExitStatus::Undecided : ExitStatus::Done;
}

Result<Findings> examine(Level level, const Check& command) {
    const Tuning asSaved = level.tuning;
    if (const auto applied = applySettings(command.input, level); !applied) {
        return std::unexpected(applied.error());
    }

    const auto began = std::chrono::steady_clock::now();
    const World world(std::move(level));
    const std::chrono::duration<double, std::milli> indexing = std::chrono::steady_clock::now() - began;
    Findings findings{.tickRate = world.tuning().tickRate, .report = check(world, {.budget = command.budget})};
    findings.report.milliseconds += indexing.count();

    if (world.tuning() != asSaved && anyAnswerIs(findings.report, Verdict::Unreachable)) {
        noteWhatBroke(check(world.withTuning(asSaved), {.budget = command.budget}), findings);
    }
    if (findings.report.finish.verdict == Verdict::Reachable) {
        studyFinish(world, command, findings);
    }
    if (command.traps) {
        findings.report.problems.append_range(findTraps(world, command.budget) | std::views::as_rvalue);
    }
    for (const std::string& name : command.safeRanges) {
        findings.safeRanges.push_back(safeRangeOf(world, *findTuningRow(name), command.budget));
    }
    return findings;
}

} // namespace leapwright::cli
