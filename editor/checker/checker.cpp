#include "editor/checker/checker.hpp"

namespace leapwright {

Checker::Checker(Workspace& workspace)
    : QObject(&workspace), workspace_(workspace), live_([this](const Findings& findings) { post(findings); }) {
    connect(&workspace, &Workspace::currentChanged, this, [this] {
        foreignRequest_ = request_;
        findings_ = {};
        marks_.reset();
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

void Checker::setSteps(std::int64_t steps) {
    options_.checking.steps = steps;
    options_.studying.steps = steps;
    restart();
}

void Checker::restart() {
    if (const Document* document = workspace_.document()) {
        request_ = live_.submit(document->level(), options_);
        emit changed();
    }
}

void Checker::post(const Findings& findings) {
    if (findings.report != postedReport_) {
        postedReport_ = findings.report;
        postedMarks_ = std::make_shared<const Marks>(*findings.world, *findings.report);
    }
    QMetaObject::invokeMethod(
        this, [this, findings, marks = postedMarks_] { receive(findings, marks); }, Qt::QueuedConnection);
}

void Checker::receive(Findings findings, std::shared_ptr<const Marks> marks) {
    if (findings.request <= foreignRequest_) {
        return;
    }
    for (std::size_t index = 0; index < ranges_.size(); ++index) {
        if (findings.ranges[index]) {
            ranges_[index] = findings.ranges[index];
        }
    }
    findings_ = std::move(findings);
    marks_ = std::move(marks);
    emit changed();
}

} // namespace leapwright
