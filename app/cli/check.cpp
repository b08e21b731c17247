#include "app/cli/findings.hpp"
#include "app/cli/level_list.hpp"
#include "core/formats/io/files.hpp"
#include "core/formats/io/paths.hpp"
#include "core/formats/native/replay_file.hpp"
#include "core/movement/tuning_table.hpp"
#include "core/system/system.hpp"

#include <fmt/format.h>

#include <atomic>
#include <future>
#include <mutex>
#include <ranges>
#include <thread>

namespace leapwright::cli {
namespace {

struct Job {
    LevelSource source;
    Result<Findings> outcome;
    /// The further levels that its file turned out to hold.
    std::vector<std::string> others;
};

Result<> vetOptions(const Check& command) {
    for (const std::string& name : command.safeRanges) {
        const TuningRow* row = findTuningRow(name);
        if (Tuning any; row == nullptr) {
            return failure({}, "--safe-range " + name, *setTuningValue(any, name, {}));
        }
        if (!row->property.initial.isNumber()) {
            return failure({}, "--safe-range " + name, "only a number has a range");
        }
    }
    Level any;
    return applySettings(command.input, any);
}

void work(Job& job, const Check& command) {
    auto loaded = loadAsSaved(job.source, command.input);
    job.outcome = std::move(loaded).and_then([&](LoadedLevel&& read) {
        PackEntry& entry = job.source.entry;
        if (!job.source.pack && entry.levelName.empty() && read.levelNames.size() > 1) {
            entry.levelName = read.levelNames.front();
            job.others.assign(read.levelNames.begin() + 1, read.levelNames.end());
        }
        return examine(std::move(read.level), command).transform([&](Findings findings) {
            findings.file = entry.file;
            findings.levelName = entry.levelName;
            findings.warnings = std::move(read.warnings);
            return findings;
        });
    });
}

void workInParallel(std::span<Job* const> jobs, const Check& command) {
    const bool showsProgress = isTerminal(stderr) && !jobs.empty();
    std::mutex progress;
    std::size_t done = 0;
    const auto showProgress = [&](std::size_t more) {
        if (const std::scoped_lock lock(progress); showsProgress) {
            done += more;
            std::fputs(
                (done < jobs.size() ? fmt::format("\rChecking: {} of {} done", done, jobs.size()) : "\r\033[K").c_str(),
                stderr);
        }
    };
    showProgress(0);

    std::atomic<std::size_t> next = 0;
    const auto takeJobs = [&] {
        for (std::size_t index = 0; (index = next++) < jobs.size(); showProgress(1)) {
            work(*jobs[index], command);
        }
    };
    const std::size_t threads = command.jobs > 0 ? command.jobs : std::thread::hardware_concurrency();
    std::vector<std::future<void>> helpers;
    while (helpers.size() + 1 < std::min(threads, jobs.size())) {
        helpers.push_back(std::async(std::launch::async, takeJobs));
    }
    takeJobs();
    std::ranges::for_each(helpers, &std::future<void>::get);
}

/// One job for each level, in the order of the files. Only reading a file tells how many it holds, hence two rounds.
std::vector<Job> checkAll(std::span<const LevelSource> sources, const Check& command) {
    std::vector<Job> first;
    for (const LevelSource& source : sources) {
        first.push_back({source});
    }
    auto pending = first | std::views::transform([](Job& job) { return &job; }) | std::ranges::to<std::vector<Job*>>();
    workInParallel(pending, command);

    std::vector<Job> all;
    std::vector<std::size_t> later;
    for (const Job& job : first) {
        all.push_back(job);
        for (const std::string& name : job.others) {
            later.push_back(all.size());
            all.push_back({{{job.source.entry.file, name}}});
        }
    }
    pending.assign_range(later | std::views::transform([&](std::size_t index) { return &all[index]; }));
    workInParallel(pending, command);
    return all;
}

/// A name for files that no earlier level took. A level's own name comes from its file, so it may not hold a path.
std::string freshStem(const Findings& findings, std::set<std::string>& taken) {
    std::string stem =
        baseNameOf(findings.file) + (findings.levelName.empty() ? "" : "-" + findings.levelName.substr(0, 100));
    std::ranges::replace_if(stem, [](char c) { return std::string_view("/\\:\0", 4).contains(c); }, '_');
    std::string fresh = stem;
    for (int number = 2; !taken.insert(fresh).second; ++number) {
        fresh = fmt::format("{}-{}", stem, number);
    }
    return fresh;
}

std::vector<Companion> routeFilesOf(std::span<const Findings> all) {
    std::vector<Companion> files;
    std::set<std::string> taken;
    for (const Findings& findings : all) {
        const std::string stem = freshStem(findings, taken);
        const auto save = [&](const std::string& part, const Replay& replay) {
            files.push_back({pathFromUtf8(fmt::format("{}{}{}", stem, part, replaySuffix)), replayToText(replay)});
        };
        if (findings.report.finish.verdict == Verdict::Reachable) {
            save("", findings.report.finish.route.replay());
        }
        if (findings.fastest) {
            save(".fastest", *findings.fastest);
        }
        for (const Target& target : findings.report.targets) {
            if (target.answer.verdict == Verdict::Reachable) {
                save(fmt::format(".{}-{}", target.kind, target.id), target.answer.route.replay());
            }
        }
    }
    return files;
}

} // namespace

ExitStatus run(const Check& command) {
    const auto sources = vetOptions(command).and_then([&] { return levelsIn(command.paths, command.input.levelName); });
    if (!sources) {
        return refuse(sources.error());
    }
    std::vector<Findings> all;
    std::set<ExitStatus> statuses;
    for (Job& job : checkAll(*sources, command)) {
        statuses.insert(job.outcome ? job.outcome->status() : refuse(job.outcome.error()));
        if (job.outcome) {
            tellWarnings(job.outcome->file, job.outcome->warnings);
            all.push_back(std::move(*job.outcome));
        }
    }
    if (command.json && !all.empty()) {
        print(jsonOf(all, command));
    } else if (!all.empty()) {
        printFindings(all, command);
    }
    if (!command.routeFolder.empty() && !statuses.contains(ExitStatus::BadInput)) {
        if (const auto written = writeIntoFolder(pathFromUtf8(command.routeFolder), routeFilesOf(all)); !written) {
            return refuse(written.error());
        }
    }
    for (const ExitStatus worst : {ExitStatus::BadInput, ExitStatus::DesignError, ExitStatus::Undecided}) {
        if (statuses.contains(worst)) {
            return worst;
        }
    }
    return ExitStatus::Done;
}

} // namespace leapwright::cli
