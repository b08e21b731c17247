#include "editor/checker/checker.hpp"

#include "core/system/system.hpp"

namespace leapwright {

Checker::Checker(Workspace& workspace)
    : QObject(&workspace), workspace_(workspace), live_([this](const Findings& findings) {
          QMetaObject::invokeMethod(this, [this, findings] { receive(findings); });
          if (findings.stage == Findings::Stage::Done) {
              releaseFreedMemory();
          }
      }) {
    lastFrame_.setSingleShot(true);
    lastFrame_.setInterval(17);
    connect(&lastFrame_, &QTimer::timeout, this, &Checker::announce);
    connect(&workspace, &Workspace::currentChanged, this, [this] {
        lastFrame_.stop();
        foreignRequest_ = request_;
        findings_ = {};
        ranges_ = {};
    });
    connect(&workspace, &Workspace::levelChanged, this, &Checker::restart);
}

void Checker::setWantReach(bool wanted) {
    options_.wantReach = wanted;
    if (wanted) {
        restart();
    }
}

void Checker::offerFinish(const Replay& replay) {
    if (!isCurrent() || findings_.report->finish.verdict != Verdict::Reachable) {
        options_.finishedBy = Route(replay);
        restart();
        options_.finishedBy.reset();
    }
}

void Checker::setBudgets(const Budget& checking, const Budget& studying) {
    options_.checking = checking;
    options_.studying = studying;
    restart();
}

void Checker::restart() {
    if (const Document* document = workspace_.document()) {
        if (isCurrent() && answersWithinAFrame()) {
            lastFrame_.start();
        }
        request_ = live_.submit(document->level(), options_);
        announce();
    }
}

bool Checker::answersWithinAFrame() const {
    return findings_.stage != Findings::Stage::Checking && findings_.report->milliseconds < lastFrame_.interval();
}

void Checker::announce() {
    emit changed();
    const Picture picture{findings_.marks, findings_.route, findings_.traps, looksCurrent()};
    if (std::exchange(picture_, picture) != picture) {
        emit pictureChanged();
    }
}

void Checker::receive(const Findings& findings) {
    if (findings.request <= foreignRequest_) {
        return;
    }
    for (std::size_t index = 0; index < ranges_.size(); ++index) {
        if (findings.ranges[index] || findings.stage == Findings::Stage::Done) {
            ranges_[index] = findings.ranges[index];
        }
    }
    findings_ = findings;
    if (isCurrent()) {
        lastFrame_.stop();
        workspace_.document()->adoptWorld(*findings_.world);
    } else if (lastFrame_.isActive() && findings_.request + 1 == request_ && answersWithinAFrame()) {
        lastFrame_.start();
    }
    announce();
}

} // namespace leapwright
