#include "editor/document/journal.hpp"

#include "core/formats/io/files.hpp"
#include "core/formats/native/level_file.hpp"
#include "editor/document/qt_text.hpp"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

// An entry is one line of JSON about the document, then the level's text. Each lies in a folder of its own, with
// whatever a write that was cut short left behind.

namespace leapwright {
namespace {

constexpr std::chrono::milliseconds journalDelay{400};

constexpr const char* entryName = "level.journal";

std::filesystem::path lockFileOf(const std::filesystem::path& entry) {
    return entry.parent_path() += ".lock";
}

void removeEntry(const std::filesystem::path& entry) {
    QDir(toQt(entry.parent_path())).removeRecursively();
}

} // namespace

Journal::Journal(const Document& document, const std::filesystem::path& folder)
    : document_(document), entry_(folder / toPath(QUuid::createUuid().toString(QUuid::Id128)) / entryName),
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
        QDir().mkpath(toQt(lockFileOf(entry_).parent_path()));
        lock_.tryLock(0);
    }
    const QJsonObject about{{"title", document_.title()},
                            {"file", toQt(document_.file())},
                            {"source", toQt(document_.source())},
                            {"base", QString::number(static_cast<qulonglong>(base_))}};
    writer_.clear();
    writer_.start([this, head = QJsonDocument(about).toJson(QJsonDocument::Compact), level = document_.level()] {
        QDir().mkpath(toQt(entry_.parent_path()));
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
        writer_.start([this] { removeEntry(entry_); });
    }
}

std::vector<AbandonedJournal> AbandonedJournal::findIn(const std::filesystem::path& folder) {
    std::vector<AbandonedJournal> found;
    const auto folders =
        QDir(toQt(folder)).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks, QDir::Time);
    for (const QFileInfo& info : folders) {
        AbandonedJournal journal;
        journal.entry_ = toPath(info.filePath()) / entryName;
        journal.lock_ = std::make_unique<FileLock>(lockFileOf(journal.entry_));
        if (!journal.lock_->tryLock(0)) {
            continue;
        }
        QFile entry(toQt(journal.entry_));
        if (!entry.open(QIODevice::ReadOnly)) {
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
        .transform_error([this](FileError error) {
            error.file = entry_;
            return error;
        });
}

void AbandonedJournal::remove() {
    removeEntry(entry_);
    lock_.reset();
}

} // namespace leapwright
