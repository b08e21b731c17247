#pragma once

#include "editor/checker/marks.hpp"
#include "editor/window/workspace.hpp"

namespace leapwright {

/// Has the current level checked in the background after each edit, and keeps the latest that is known.
class Checker : public QObject {
    Q_OBJECT

public:
    explicit Checker(Workspace& workspace);

    Workspace& workspace() const { return workspace_; }

    /// About the current document, but perhaps from before its last edit. Its report is null until the first answer.
    const Findings& findings() const { return findings_; }
    const Marks* marks() const { return marks_.get(); }
    /// Whether the findings are about the level as it is now.
    bool isCurrent() const { return findings_.report && findings_.request == request_; }
    /// The newest range of one of bandedValues, which may have outlived the findings that brought it; or null.
    const SafeRange* range(std::size_t index) const { return ranges_[index].get(); }

    void setWantReach(bool wanted);
    /// Counts ticks in place of seconds, so that the answers are the same on any machine.
    void setSteps(std::int64_t steps);

signals:
    void changed();

private:
    void restart();
    void post(const Findings& findings);
    void receive(Findings findings, std::shared_ptr<const Marks> marks);

    Workspace& workspace_;
    LiveCheckOptions options_;
    std::uint64_t request_ = 0;
    /// Answers to this and earlier requests are about another document.
    std::uint64_t foreignRequest_ = 0;
    Findings findings_;
    std::shared_ptr<const Marks> marks_;
    decltype(Findings::ranges) ranges_;

    /// Only the checking thread touches these two.
    std::shared_ptr<const Report> postedReport_;
    std::shared_ptr<const Marks> postedMarks_;
    /// Last, so that its thread ends before the rest goes.
    LiveCheck live_;
};

} // namespace leapwright
