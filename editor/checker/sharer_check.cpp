#include "editor/checker/sharer_check.hpp"

#include "core/feel/tuning_edits.hpp"
#include "core/formats/formats.hpp"
#include "core/formats/io/paths.hpp"
#include "core/formats/native/tuning_file.hpp"
#include "editor/document/latest_result.hpp"
#include "editor/document/qt_text.hpp"

#include <QDir>

#include <algorithm>
#include <map>
#include <set>

namespace leapwright {
namespace {

/// A tuning file may lie in a home folder, which must not be searched to its end.
constexpr int deepestFolder = 2;

void findLevelFiles(const QString& folder, int depth, const std::stop_token& stop,
                    std::set<std::filesystem::path>& files) {
    const auto filters = QDir::Files | QDir::AllDirs | QDir::NoDotAndDotDot;
    for (const QFileInfo& entry : QDir(folder).entryInfoList({"*.level.json"}, filters)) {
        if (entry.isFile()) {
            files.insert(toPath(entry.filePath()));
        } else if (depth < deepestFolder && !stop.stop_requested()) {
            findLevelFiles(entry.filePath(), depth + 1, stop, files);
        }
    }
}

std::ptrdiff_t countOutOfReach(const Report& report) {
    return std::ranges::count(report.targets, Verdict::Unreachable,
                              [](const Target& one) { return one.answer.verdict; });
}

/// Empty if all is well.
QString faultUnder(Level level, const QString& name, const Tuning& shared, const Tuning& saved, const Budget& budget) {
    followShared(level, shared);
    const World world(level);
    const Report now = check(world, {.budget = budget});
    const bool unfinishable = now.finish.verdict == Verdict::Unreachable;
    if (!unfinishable && countOutOfReach(now) == 0 && now.finish.verdict != Verdict::Unknown) {
        return {};
    }
    followShared(level, saved);
    const Report before =
        shared == saved ? now : check(world.withTuning(level.tuning), {.budget = budget, .earlier = &now});
    if (unfinishable) {
        return (before.finish.verdict == Verdict::Reachable
                    ? SharerCheck::tr("This change breaks \"%1\": %2")
                    : SharerCheck::tr("\"%1\" shares this tuning and cannot be finished: %2"))
            .arg(name, toQt(now.finish.reason));
    }
    if (const auto lost = countOutOfReach(now) - countOutOfReach(before); lost > 0) {
        return SharerCheck::tr("This change puts %1 more out of reach in \"%2\"").arg(lost).arg(name);
    }
    if (now.finish.verdict == Verdict::Unknown && before.finish.verdict == Verdict::Reachable) {
        return SharerCheck::tr("This change may break \"%1\": no way to its finish was found").arg(name);
    }
    return {};
}

struct SharerQuestion {
    TuningLink link;
    std::filesystem::path asker;
    /// As they are in their tabs, which may not be as in their files.
    std::map<std::filesystem::path, Level> open;
};

std::vector<SharerFault> answer(const SharerQuestion& question, const std::stop_token& stop) {
    std::set<std::filesystem::path> files;
    for (const auto& folder : std::set{question.link.file.parent_path(), question.asker.parent_path()}) {
        if (!folder.empty()) {
            findLevelFiles(toQt(folder), 0, stop, files);
        }
    }
    for (const auto& [file, level] : question.open) {
        files.insert(file);
    }
    files.erase(question.asker);

    const auto onDisk = loadTuning(question.link.file);
    std::vector<SharerFault> faults;
    for (auto file = files.begin(); file != files.end() && !stop.stop_requested(); ++file) {
        const auto open = question.open.find(*file);
        const Level level = open != question.open.end() ? open->second : loadLevel(*file).value_or(LoadedLevel{}).level;
        if (level.tuningLink && level.tuningLink->file == question.link.file) {
            const QString fault =
                faultUnder(level, toQt(baseNameOf(*file)), question.link.shared,
                           onDisk ? onDisk->tuning : question.link.shared, {.seconds = 3, .stop = stop});
            if (!fault.isEmpty()) {
                faults.push_back({*file, fault});
            }
        }
    }
    return faults;
}

} // namespace

SharerCheck::SharerCheck(Workspace& workspace) : QObject(&workspace), workspace_(workspace) {
    connect(&workspace, &Workspace::currentChanged, this, &SharerCheck::restart);
    connect(&workspace, &Workspace::levelChanged, this, [this] {
        const auto& link = workspace_.document()->level().tuningLink;
        if (link.has_value() != asked_.has_value() ||
            (link && (link->file != asked_->file || link->shared != asked_->shared))) {
            restart();
        }
    });
}

void SharerCheck::restart() {
    const Document& current = *workspace_.document();
    asked_ = current.level().tuningLink;
    faults_.clear();
    busy_ = asked_.has_value();
    job_.cancel();
    emit changed();
    if (!asked_) {
        return;
    }
    SharerQuestion question{*asked_, current.file()};
    for (const Document* document : workspace_.documents()) {
        if (!document->file().empty()) {
            question.open[document->file()] = document->level();
        }
    }
    startLatest(
        job_, this,
        [question = std::move(question)](const std::stop_token& stop) {
            return waitOut(std::chrono::milliseconds(500), stop) ? answer(question, stop) : std::vector<SharerFault>();
        },
        [this](std::vector<SharerFault> faults) {
            faults_ = std::move(faults);
            busy_ = false;
            emit changed();
        });
}

} // namespace leapwright
