#pragma once

#include "core/check/check.hpp"
#include "core/feel/latest_job.hpp"
#include "editor/window/workspace.hpp"

namespace leapwright {

/// What is out of reach in another level under the shared values as they are now.
struct SharerFault {
    std::filesystem::path file;
    QString message;
};

/// Checks the other levels that link the current level's tuning file, once the changes to it pause: those that are
/// open, and those in or below the folders of the tuning file and of the level.
class SharerCheck : public QObject {
    Q_OBJECT

public:
    explicit SharerCheck(Workspace& workspace);

    /// Empty while they are being worked out.
    const std::vector<SharerFault>& faults() const { return faults_; }
    bool isBusy() const { return busy_; }

signals:
    void changed();

private:
    void restart();

    Workspace& workspace_;
    std::optional<TuningLink> asked_;
    std::vector<SharerFault> faults_;
    bool busy_ = false;
    LatestJob job_;
};

} // namespace leapwright
