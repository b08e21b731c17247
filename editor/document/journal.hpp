#pragma once

#include "core/formats/error.hpp"
#include "editor/document/document.hpp"
#include "editor/document/file_lock.hpp"
#include "editor/document/file_stamp.hpp"

#include <QThreadPool>
#include <QTimer>

namespace leapwright {

/// Keeps a copy of a document's unsaved level on disk, written on another thread soon after each change.
/// The copy outlives this object, and the program, unless `discard` is called.
class Journal : public QObject {
    Q_OBJECT

public:
    Journal(const Document& document, const std::filesystem::path& folder);
    ~Journal() override;

    /// What the document's file held when the unsaved changes began.
    void setBase(FileStamp base) { base_ = base; }
    /// Writes now, and waits. False if the copy could not be written.
    bool flush();
    /// For when the user has given up the changes.
    void discard();

signals:
    /// Once for a run of failures.
    void failed(const QString& why);

private:
    void schedule();
    void write();
    void remove();

    const Document& document_;
    std::filesystem::path entry_;
    /// Tells other editors that the entry's owner is alive.
    FileLock lock_;
    FileStamp base_ = FileStamp::Missing;
    QTimer delay_;
    std::atomic<bool> failing_ = false;
    QThreadPool writer_;
};

/// An entry whose editor has gone. No other editor offers it while this object lives.
class AbandonedJournal {
public:
    static std::vector<AbandonedJournal> findIn(const std::filesystem::path& folder);

    Result<Level> level() const;
    void remove();

    QString title;
    /// As in Document.
    std::filesystem::path file;
    std::filesystem::path source;
    FileStamp base = FileStamp::Missing;

private:
    std::filesystem::path entry_;
    std::unique_ptr<FileLock> lock_;
};

} // namespace leapwright
