#pragma once

#include "core/feel/live_check.hpp"
#include "editor/window/workspace.hpp"

#include <QTimer>

namespace leapwright {

/// Has the current level checked in the background after each edit, and keeps the latest that is known.
class Checker : public QObject {
    Q_OBJECT

public:
    explicit Checker(Workspace& workspace);

    Workspace& workspace() const { return workspace_; }

    /// About the current document, but perhaps from before its last edit. Its report is null until the first answer.
    const Findings& findings() const { return findings_; }
    const Marks* marks() const { return findings_.marks.get(); }
    /// Whether the findings are about the level as it is now.
    bool isCurrent() const { return findings_.report && findings_.request == request_; }
    /// For what is shown. Where answers take less than a frame, the last one stands for that long after an edit, or
    /// a drag would flicker.
    bool looksCurrent() const { return isCurrent() || lastFrame_.isActive(); }
    /// The newest range of one of bandedValues, which may have outlived the findings that brought it; or null.
    const SafeRange* range(std::size_t index) const { return ranges_[index].get(); }

    void setWantReach(bool wanted);
    /// Keys that finish the level as it is now settle what the search has left open.
    void offerFinish(const Replay& replay);
    /// For the verdicts, and for each study.
    void setBudgets(const Budget& checking, const Budget& studying);

signals:
    void changed();
    /// Follows `changed` when what is drawn in the level is different.
    void pictureChanged();

private:
    struct Picture {
        std::shared_ptr<const Marks> marks;
        std::shared_ptr<const RouteStudy> route;
        std::shared_ptr<const std::vector<Problem>> traps;
        bool looksCurrent = false;

        bool operator==(const Picture&) const = default;
    };

    void restart();
    bool answersWithinAFrame() const;
    void announce();
    void receive(const Findings& findings);

    Workspace& workspace_;
    LiveCheckOptions options_;
    std::uint64_t request_ = 0;
    /// Answers to this and earlier requests are about another document.
    std::uint64_t foreignRequest_ = 0;
    Findings findings_;
    decltype(Findings::ranges) ranges_;
    Picture picture_;
    QTimer lastFrame_;
    /// Last, so that its thread ends before the rest goes.
    LiveCheck live_;
};

} // namespace leapwright
