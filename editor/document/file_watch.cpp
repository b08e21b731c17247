#include "editor/document/file_watch.hpp"

#include "editor/document/qt_text.hpp"

#include <QFileInfo>

namespace leapwright {

FileWatch::FileWatch() {
    settling_.setSingleShot(true);
    settling_.setInterval(150);
    connect(&settling_, &QTimer::timeout, this, &FileWatch::settle);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, [this] { settling_.start(); });
    // The watch on a file ends when it goes; only its folder tells that it is back.
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (watcher_.files().isEmpty() && QFileInfo::exists(file_)) {
            settling_.start();
        }
    });
}

void FileWatch::watch(const std::filesystem::path& file) {
    if (const QStringList old = watcher_.files() + watcher_.directories(); !old.isEmpty()) {
        watcher_.removePaths(old);
    }
    file_ = toQt(file);
    if (!file.empty()) {
        watcher_.addPaths({file_, toQt(file.parent_path())});
    }
}

void FileWatch::settle() {
    watch(toPath(file_));
    emit touched();
}

} // namespace leapwright
