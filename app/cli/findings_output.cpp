#include "app/cli/findings.hpp"
#include "core/formats/io/paths.hpp"
#include "core/formats/json/json_writer.hpp"
#include "core/formats/native/replay_file.hpp"

#include <fmt/format.h>

namespace leapwright::cli {
namespace {

constexpr auto inLines = JsonWriter::Layout::Lines;

std::string_view wordFor(Verdict verdict) {
    return verdict == Verdict::Reachable ? "reachable" : verdict == Verdict::Unreachable ? "unreachable" : "unknown";
}

std::string_view wordFor(Severity severity) {
    return severity == Severity::Error ? "error" : "warning";
}

Record withAnswer(Record record, const Answer& answer) {
    record.set("verdict", wordFor(answer.verdict));
    if (answer.verdict == Verdict::Reachable) {
        record.set("inputs", inputsOf(answer.route.replay()));
    } else if (answer.verdict == Verdict::Unreachable) {
        record.set("reason", answer.reason);
    }
    return record;
}

template <class Item, class RecordOf>
void writeEach(JsonWriter& writer, std::string_view key, const std::vector<Item>& items, RecordOf recordOf) {
    writer.key(key).openList(inLines);
    for (const Item& item : items) {
        writer.value(recordOf(item));
    }
    writer.close();
}

void writeExtras(JsonWriter& writer, const Findings& findings, const Check& command) {
    if (!command.input.settings.empty()) {
        const List targets(findings.targetsBroken.begin(), findings.targetsBroken.end());
        writer.field("broken", Record{{"finish", findings.finishBroken}, {"targets", targets}});
    }
    if (command.slack) {
        writeEach(writer, "slack", findings.slack, [](const JumpSlack& jump) {
            return Record{{"tick", jump.tick},
                          {"x", jump.place.x},
                          {"y", jump.place.y},
                          {"early", jump.early},
                          {"late", jump.late}};
        });
    }
    if (command.fastest) {
        const auto& fastest = findings.fastest;
        writer.field("fastest",
                     fastest ? Record{{"ticks", fastest->ticks()}, {"inputs", inputsOf(*fastest)}} : Value());
    }
    if (!command.safeRanges.empty()) {
        writer.key("safe_ranges").openRecord(inLines);
        for (const SafeRange& range : findings.safeRanges) {
            writeEach(writer, range.name, range.bands, [](const SafeBand& band) {
                return Record{{"from", band.from}, {"to", band.to}, {"verdict", wordFor(band.verdict)}};
            });
        }
        writer.close();
    }
}

std::string titleOf(const Findings& findings) {
    return utf8Of(findings.file) + (findings.levelName.empty() ? "" : fmt::format(" ({})", findings.levelName));
}

std::string headlineOf(const Findings& findings) {
    const Report& report = findings.report;
    const Verdict finish = report.finish.verdict;
    std::string line = finish == Verdict::Reachable     ? "can be finished"
                       : finish == Verdict::Unreachable ? "cannot be finished"
                                                        : "the budget ran out before the finish was decided";
    const auto countOf = [&](Verdict verdict) {
        return std::ranges::count(report.targets, verdict, [](const Target& target) { return target.answer.verdict; });
    };
    if (!report.targets.empty()) {
        line += fmt::format("; {} of {} reachable", countOf(Verdict::Reachable),
                            counted(std::ssize(report.targets), "pickup"));
    }
    if (const auto unknown = countOf(Verdict::Unknown); unknown > 0) {
        line += fmt::format(", {} unknown", unknown);
    }
    return fmt::format("{}: {}", titleOf(findings), line);
}

void printLevel(const Findings& findings) {
    printLine(headlineOf(findings));
    for (const Problem& problem : findings.report.problems) {
        printLine(fmt::format("  {}: {}", wordFor(problem.severity), problem.message));
    }
    for (const JumpSlack& jump : findings.slack) {
        const std::string window = jump.slack() == 0
                                       ? "frame-perfect"
                                       : fmt::format("up to {} early, {} late", counted(jump.early, "tick"), jump.late);
        printLine(fmt::format("  jump at tick {} ({:.0f}, {:.0f}): {}", jump.tick, jump.place.x, jump.place.y, window));
    }
    if (findings.fastest) {
        printLine("  fastest finish found: " + durationOf(findings.fastest->ticks(), findings.tickRate));
    }
    for (const SafeRange& range : findings.safeRanges) {
        for (const SafeBand& band : range.bands) {
            printLine(fmt::format("  {} from {:g} to {:g}: finish {}", range.name, band.from, band.to,
                                  wordFor(band.verdict)));
        }
    }
}

void printBreakage(std::span<const Findings> all) {
    const auto count = std::ranges::count_if(all, &Findings::broken);
    printLine(count == 0 ? "The change breaks no level, as far as could be decided."
                         : fmt::format("The change breaks {}:", counted(count, "level")));
    for (const Findings& findings : all) {
        std::vector<std::string> lost;
        if (findings.finishBroken) {
            lost.emplace_back("the finish");
        }
        if (!findings.targetsBroken.empty()) {
            lost.push_back(counted(std::ssize(findings.targetsBroken), "pickup"));
        }
        if (!lost.empty()) {
            printLine(fmt::format("  {}: {}", titleOf(findings), fmt::join(lost, " and ")));
        }
    }
}

} // namespace

std::string jsonOf(std::span<const Findings> all, const Check& command) {
    JsonWriter writer;
    writer.openRecord(inLines).key("levels").openList(inLines);
    for (const Findings& findings : all) {
        const Report& report = findings.report;
        writer.openRecord(inLines).field("file", utf8Of(findings.file));
        if (!findings.levelName.empty()) {
            writer.field("level", findings.levelName);
        }
        writer.field("milliseconds", report.milliseconds).field("finish", withAnswer({}, report.finish));
        writeEach(writer, "targets", report.targets, [](const Target& target) {
            return withAnswer({{"id", target.id}, {"kind", target.kind}}, target.answer);
        });
        writeEach(writer, "problems", report.problems, [](const Problem& problem) {
            return Record{{"severity", wordFor(problem.severity)},
                          {"message", problem.message},
                          {"ids", List(problem.ids.begin(), problem.ids.end())}};
        });
        writeExtras(writer, findings, command);
        writer.close();
    }
    return writer.close().close().finish();
}

void printFindings(std::span<const Findings> all, const Check& command) {
    std::ranges::for_each(all, printLevel);
    if (all.size() > 1) {
        const auto countOf = [&](ExitStatus status) { return std::ranges::count(all, status, &Findings::status); };
        printLine(fmt::format("{}: {} sound, {} with errors, {} undecided", counted(std::ssize(all), "level"),
                              countOf(ExitStatus::Done), countOf(ExitStatus::DesignError),
                              countOf(ExitStatus::Undecided)));
    }
    if (!command.input.settings.empty()) {
        printBreakage(all);
    }
}

} // namespace leapwright::cli
