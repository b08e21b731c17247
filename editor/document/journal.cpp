#include "editor/document/journal.hpp"

#include "core/formats/io/files.hpp"
#include "core/formats/native/level_file.hpp"
#include "editor/document/qt_text.hpp"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

// An entry is one line of JSON about the document, then the level's text.

namespace leapwright {
namespace {

constexpr std::chrono::milliseconds journalDelay{400};

QString lockFileOf(const std::filesystem::path& entry) {
    return toQt(entry) + ".lock";
}

} // namespace

Journal::Journal(const Document& document, const std::filesystem::path& folder)
    : document_(document), entry_(folder / toPath(QUuid::createUuid().toString(QUuid::Id128) + ".journal")),
      lock_(lockFileOf(entry_)) {
    writer_.setMaxThreadCount(1);
    delay_.setSingleShot(true);
    delay_.setInterval(journalDelay);
    connect(&delay_, &QTimer::timeout, this, &Journal::write);
    connect(&document, &Document::levelChanged, this, &Journal::schedule);
    connect(&document, &Document::statusChanged, this, [this] { document_.isModified() ? schedule() : remove(); });
}

Journal::~Journal() {
    if (delay_.isActive()) {
        write();
    }
    writer_.waitForDone();
}

bool Journal::flush() {
    write();
    writer_.waitForDone();
    return !failing_;
}

void Journal::discard() {
    disconnect(&document_, nullptr, this, nullptr);
    remove();
    writer_.waitForDone();
}

void Journal::schedule() {
    // Not restarted, or a long drag would never be written.
    if (!delay_.isActive()) {
        delay_.start();
    }
}

void Journal::write() {
    if (!document_.isModified()) {
        remove();
        return;
    }
    delay_.stop();
    if (!lock_.isLocked()) {
        QDir().mkpath(toQt(entry_.parent_path()));
        lock_.tryLock(0);
    }
    const QJsonObject about{{"title", document_.title()},
                            {"file", toQt(document_.file())},
                            {"source", toQt(document_.source())},
                            {"base", QString::number(static_cast<qulonglong>(base_))}};
    writer_.clear();
    writer_.start([this, head = QJsonDocument(about).toJson(QJsonDocument::Compact), level = document_.level()] {
        const auto written = writeFile(entry_, head.toStdString() + '\n' + levelToText(level));
        if (!failing_.exchange(!written) && !written) {
            emit failed(toQt(written.error().message()));
        }
    });
}

void Journal::remove() {
    delay_.stop();
    if (lock_.isLocked()) {
        writer_.clear();
        writer_.start([this] { QFile::remove(toQt(entry_)); });
    }
}

std::vector<AbandonedJournal> AbandonedJournal::findIn(const std::filesystem::path& folder) {
    std::vector<AbandonedJournal> found;
    for (const QFileInfo& info : QDir(toQt(folder)).entryInfoList({"*.journal"}, QDir::Files, QDir::Time)) {
        AbandonedJournal journal;
        journal.entry_ = toPath(info.filePath());
        journal.lock_ = std::make_unique<QLockFile>(lockFileOf(journal.entry_));
        // A lock is stale when its process has gone, and never by age.
        journal.lock_->setStaleLockTime(0);
        QFile entry(info.filePath());
        if (!journal.lock_->tryLock(0) || !entry.open(QIODevice::ReadOnly)) {
            continue;
        }
        const QJsonObject about = QJsonDocument::fromJson(entry.readLine()).object();
        journal.title = about["title"].toString(info.fileName());
        journal.file = toPath(about["file"].toString());
        journal.source = toPath(about["source"].toString());
        journal.base = FileStamp{about["base"].toString().toULongLong()};
        found.push_back(std::move(journal));
    }
    return found;
}

Result<Level> AbandonedJournal::level() const {
    return readFile(entry_)
        .and_then([](std::string text) { return levelFromText(std::move(text.erase(0, text.find('\n')))); })
        .map_error([this](FileError error) {
            error.file = entry_;
            return error;
        });
}

void AbandonedJournal::remove() {
    // With whatever a write that was cut short left beside it.
    QDir folder(toQt(entry_.parent_path()));
    lock_.reset();
    for (const QString& name : folder.entryList({"*" + toQt(entry_.stem()) + "*"}, QDir::Files | QDir::Hidden)) {
        folder.remove(name);
    }
}

} // namespace leapwright
