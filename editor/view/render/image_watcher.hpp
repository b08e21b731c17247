#pragma once

#include "editor/view/render/image_store.hpp"

#include <QFileSystemWatcher>
#include <QSet>
#include <QTimer>

namespace leapwright::render {

/// Tells when the files of the images that were read may have changed.
class ImageWatcher : public QObject {
    Q_OBJECT

public:
    ImageWatcher();

    void watch(const std::vector<ImageStore::Reading>& readings);

signals:
    void disturbed();
    /// Once for each file.
    void unreadable(const QString& path);

private:
    /// Made at the first need, as each takes up one of the system's few watching handles.
    std::unique_ptr<QFileSystemWatcher> files_;
    QTimer settling_;
    QSet<QString> seen_;
};

} // namespace leapwright::render
