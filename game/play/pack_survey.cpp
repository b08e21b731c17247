#include "game/play/pack_survey.hpp"

#include "core/formats/io/paths.hpp"
#include "core/pack/timed_run.hpp"
#include "editor/view/pictures.hpp"

#include <algorithm>

namespace leapwright {
namespace {

constexpr QSize thumbnailSize{640, 320};

LevelSummary::Checked checkLevel(const World& world, const std::stop_token& stop) {
    const Report report = check(world, {.budget = {.stop = stop}});
    LevelSummary::Checked checked{.finish = report.finish.verdict};
    for (const Target& target : report.targets) {
        checked.unknownTargets += target.answer.verdict == Verdict::Unknown ? 1 : 0;
    }
    for (const Problem& problem : report.problems) {
        if (problem.severity == Severity::Error) {
            checked.errors.append(QString::fromStdString(problem.message));
        }
    }
    return checked;
}

LevelSummary summarise(const Pack& pack, const PackEntry& entry, bool checking, const std::stop_token& stop) {
    auto loaded = loadPackLevel(pack, entry);
    if (!loaded) {
        return {.name = nameOf({}, entry), .fault = QString::fromStdString(loaded.error().message())};
    }
    const World world(std::move(loaded->level));
    return {.name = nameOf(world.level(), entry),
            .thumbnail = renderThumbnail(world.level(), thumbnailSize),
            .fingerprint = fingerprintOf(world),
            .coins = world.coinCount(),
            .checked = checking ? std::optional(checkLevel(world, stop)) : std::nullopt};
}

} // namespace

PackSurvey::PackSurvey(Depth depth) : depth_(depth) {
    worker_.setMaxThreadCount(1);
    worker_.setThreadPriority(QThread::LowPriority);
}

PackSurvey::~PackSurvey() {
    stop_.request_stop();
    worker_.waitForDone();
}

void PackSurvey::survey(const Pack& pack) {
    std::exchange(stop_, {}).request_stop();
    std::vector<PackEntry> unseen;
    std::vector<PackEntry> unchecked;
    for (const PackEntry& entry : pack.levels) {
        const LevelSummary* known = find(entry);
        if (known == nullptr) {
            unseen.push_back(entry);
        }
        if (depth_ == Depth::Verdicts && (known == nullptr || !known->checked)) {
            unchecked.push_back(entry);
        }
    }
    // Every picture comes before the first verdict, which may take seconds.
    worker_.start([this, pack, unseen, unchecked, stop = stop_.get_token()] {
        work(pack, unseen, false, stop);
        work(pack, unchecked, true, stop);
    });
}

void PackSurvey::work(const Pack& pack, const std::vector<PackEntry>& wanted, bool checking,
                      const std::stop_token& stop) {
    for (const PackEntry& entry : wanted) {
        if (stop.stop_requested()) {
            return;
        }
        QMetaObject::invokeMethod(this, [this, entry, stop, summary = summarise(pack, entry, checking, stop)] {
            if (!stop.stop_requested()) {
                summaries_[{entry.file, entry.levelName}] = summary;
                emit changed();
            }
        });
    }
}

void PackSurvey::forget(const std::filesystem::path& file) {
    std::erase_if(summaries_, [&](const auto& known) { return known.first.first == file; });
}

const LevelSummary* PackSurvey::find(const PackEntry& entry) const {
    const auto found = summaries_.find({entry.file, entry.levelName});
    return found == summaries_.end() ? nullptr : &found->second;
}

QString nameOf(const Level& level, const PackEntry& entry) {
    return QString::fromStdString(level.name.empty() ? baseNameOf(entry.file) : level.name);
}

} // namespace leapwright
