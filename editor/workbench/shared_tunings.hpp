#pragma once

#include "core/formats/native/tuning_file.hpp"
#include "editor/window/workspace.hpp"

#include <QFileSystemWatcher>

#include <map>

namespace leapwright {

/// Keeps the open levels that link one tuning file in step with each other and with the file.
///
/// Each level holds a copy of the shared values, so a change to them is an undo step like any other. They reach the
/// file when any of those levels is saved.
class SharedTunings : public QObject {
    Q_OBJECT

public:
    explicit SharedTunings(Workspace& workspace);

    /// These act on the current level, and show a fault to the user.
    void link(const std::filesystem::path& file);
    void linkToNew(const std::filesystem::path& file);
    void unlink();

    bool isUnsaved(const TuningLink& link) const;
    /// Writes the values that were changed here over those that the file has now.
    bool save(TuningLink link);

signals:
    void filesChanged();

private:
    void adopt(Document* document);
    void noteChange(Document* document, const Level& before);
    void join(Document* document);
    void reread(const std::filesystem::path& file);
    void spread(const std::filesystem::path& file, Tuning shared);
    void settle(const std::filesystem::path& file, const Tuning& inFile);
    std::vector<Document*> sharersOf(const std::filesystem::path& file) const;

    Workspace& workspace_;
    QFileSystemWatcher watcher_;
    /// What each file held when it was last read or written.
    std::map<std::filesystem::path, Tuning> onDisk_;
    /// Each level as it was last opened or saved.
    std::map<const Document*, Level> saved_;
    bool spreading_ = false;
};

} // namespace leapwright
