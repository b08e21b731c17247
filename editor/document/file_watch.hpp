#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

#include <filesystem>

namespace leapwright {

/// Follows one file, also through being replaced, removed and made again. It never polls.
class FileWatch : public QObject {
    Q_OBJECT

public:
    FileWatch();

    /// An empty path ends the watch.
    void watch(const std::filesystem::path& file);

signals:
    /// Something was done to the file and has settled. Its content may be the same.
    void touched();

private:
    void settle();

    QString file_;
    QFileSystemWatcher watcher_;
    QTimer settling_;
};

} // namespace leapwright
