#include "editor/view/render/image_watcher.hpp"

#include <QFileInfo>

namespace leapwright::render {

ImageWatcher::ImageWatcher() {
    // A paint program writes a file in several steps.
    settling_.setInterval(100);
    settling_.setSingleShot(true);
    connect(&settling_, &QTimer::timeout, this, &ImageWatcher::disturbed);
}

void ImageWatcher::watch(const std::vector<ImageStore::Reading>& readings) {
    for (const auto& [path, readable] : readings) {
        if (!files_) {
            files_ = std::make_unique<QFileSystemWatcher>();
            connect(files_.get(), &QFileSystemWatcher::fileChanged, &settling_, qOverload<>(&QTimer::start));
            connect(files_.get(), &QFileSystemWatcher::directoryChanged, &settling_, qOverload<>(&QTimer::start));
        }
        // The folder tells of a file that appears, or that is replaced by renaming.
        for (const QString& watched : {path, QFileInfo(path).path()}) {
            if (QFileInfo::exists(watched)) {
                files_->addPath(watched);
            }
        }
        if (!readable && !seen_.contains(path)) {
            emit unreadable(path);
        }
        seen_.insert(path);
    }
}

} // namespace leapwright::render
