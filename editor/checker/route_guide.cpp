#include "editor/checker/route_guide.hpp"

#include "editor/canvas/canvas.hpp"
#include "editor/document/latest_result.hpp"
#include "editor/document/qt_text.hpp"

#include <QAction>

#include <algorithm>

namespace leapwright {

RouteGuide::RouteGuide(Checker& checker, GhostTrack& track) : QObject(&checker), checker_(checker), track_(track) {
    Workspace& workspace = checker.workspace();
    showMe_ =
        workspace.addAction({"check.showMe", tr("Show Me the Way"), Menu::Play, QKeySequence("F9"), "route", "check"},
                            [this] { showRoute(); });
    showMe_->setIconText(tr("Show me"));
    showFastest_ = workspace.addAction(
        {"check.showFastest", tr("Show the Fastest Finish"), Menu::Play, QKeySequence("Ctrl+F9"), {}, "check"},
        [this] { play(tr("Fastest finish"), *checker_.findings().fastest, {}); });
    connect(&checker, &Checker::changed, this, &RouteGuide::refresh);
    connect(&workspace, &Workspace::selectionChanged, this, &RouteGuide::refresh);
    connect(&workspace, &Workspace::levelChanged, this, [this] { tidying_.cancel(); });
}

const Target* RouteGuide::selectedTarget() const {
    const Document::Ids& selection = checker_.workspace().document()->selection();
    if (selection.size() != 1) {
        return nullptr;
    }
    const std::vector<Target>& targets = checker_.findings().report->targets;
    const auto found = std::ranges::lower_bound(targets, selection.front(), {}, &Target::id);
    return found != targets.end() && found->id == selection.front() ? &*found : nullptr;
}

void RouteGuide::refresh() {
    const Findings& findings = checker_.findings();
    showMe_->setEnabled(findings.report != nullptr);
    showFastest_->setEnabled(checker_.isCurrent() && findings.fastest);
}

void RouteGuide::showRoute() {
    Workspace& workspace = checker_.workspace();
    const Findings& findings = checker_.findings();
    const Target* target = selectedTarget();
    const Answer& answer = target != nullptr ? target->answer : findings.report->finish;
    if (!checker_.isCurrent() || answer.verdict == Verdict::Unknown) {
        workspace.showMessage(tr("No way there has been found yet."));
        return;
    }
    if (answer.verdict == Verdict::Unreachable) {
        workspace.showMessage(tr("There is no way: %1").arg(toQt(answer.reason)));
        return;
    }
    const QString title =
        target != nullptr ? tr("Way to %1 %2").arg(toQt(target->kind)).arg(target->id) : tr("Way to finish");
    if (target == nullptr && findings.route) {
        play(title, findings.route->run.recording().replay, findings.route->jumps);
        return;
    }
    const Destination destination = target != nullptr ? Destination(target->id) : std::nullopt;
    startLatest(
        tidying_, this,
        [destination, world = findings.world, route = answer.route](const std::stop_token& stop) {
            return studyRoute(*world, route.replay(), destination, {.seconds = 1, .stop = stop});
        },
        [this, title](const RouteStudy& study) { play(title, study.run.recording().replay, study.jumps); });
}

void RouteGuide::play(const QString& title, Replay replay, std::vector<JumpSlack> slack) {
    checker_.workspace().canvas()->stop();
    track_.keep(GhostTrack::Source::Checker, title, {.replay = std::move(replay)}, std::move(slack));
    track_.setRolling(true);
}

} // namespace leapwright
