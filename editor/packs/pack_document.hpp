#pragma once

#include "game/play/pack_survey.hpp"

#include <QFileSystemWatcher>

namespace leapwright {

/// The pack that is open in the editor. Each change is saved at once; a change to its file, its tuning or one of its
/// levels on disk is taken up. It needs no window.
class PackDocument : public QObject {
    Q_OBJECT

public:
    explicit PackDocument(QObject* parent = nullptr);

    /// A pack that cannot be read leaves the open one as it is.
    Result<> open(const std::filesystem::path& file);
    bool isOpen() const { return !file_.empty(); }
    /// A pack that comes with Leapwright can be played and exported, but not changed.
    bool isEditable() const;
    const std::filesystem::path& file() const { return file_; }
    const Pack& pack() const { return pack_; }
    /// Null until it is known.
    const LevelSummary* summaryOf(const PackEntry& entry) const { return survey_.find(entry); }

    /// Changes nothing if the file cannot be written, or has been changed by someone else since it was read.
    Result<> edit(const std::function<void(Pack&)>& change);
    /// Leaves out those that are in the pack already.
    Result<> addLevels(const std::vector<std::filesystem::path>& files);
    Result<> moveLevel(std::size_t from, std::size_t to);
    Result<> removeLevel(std::size_t index);
    bool canUndo() const { return !history_.empty(); }
    Result<> undo();

signals:
    void changed();
    void summaryChanged();

private:
    Result<> save(const Pack& next);
    void show(Pack next);
    void takeUp(const QString& changedFile);

    std::filesystem::path file_;
    Pack pack_;
    std::vector<Pack> history_;
    PackSurvey survey_{PackSurvey::Depth::Verdicts};
    QFileSystemWatcher watcher_;
};

} // namespace leapwright
