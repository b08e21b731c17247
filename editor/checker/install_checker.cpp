#include "editor/checker/check_overlays.hpp"
#include "editor/checker/problems_panel.hpp"
#include "editor/checker/route_guide.hpp"
#include "editor/checker/verdict_button.hpp"
#include "editor/window/features.hpp"
#include "editor/workbench/tuning_panel.hpp"
#include "editor/workbench/value_row.hpp"

#include <QDockWidget>
#include <QMainWindow>
#include <QToolBar>

namespace leapwright {
namespace {

void showSafeRanges(const Checker& checker, const TuningPanel& panel) {
    for (std::size_t index = 0; index < bandedValues.size(); ++index) {
        const SafeRange* range = checker.range(index);
        panel.basicRow(bandedValues[index])
            .showSafeRange(range != nullptr ? range->bands : std::vector<SafeBand>(),
                           range != nullptr && range->holdsFor(checker.workspace().document()->level()));
    }
}

} // namespace

void installChecker(Workspace& workspace) {
    auto* checker = new Checker(workspace);
    auto* sharers = new SharerCheck(workspace);
    new MarksOverlay(*checker);
    new ReachOverlay(*checker);
    new RouteOverlay(*checker);
    auto* track = workspace.findChild<GhostTrack*>();
    new RouteGuide(*checker, *track);
    QObject::connect(track, &GhostTrack::runsChanged, checker, [=] {
        const Ghost* ghost = track->ghost();
        if (ghost != nullptr && ghost->recording().isFromStart() && ghost->last().status == RunStatus::Finished) {
            checker->offerFinish(ghost->recording().replay);
        }
    });

    auto* tuning = workspace.window()->findChild<TuningPanel*>();
    QObject::connect(checker, &Checker::changed, tuning, [=] { showSafeRanges(*checker, *tuning); });

    auto* problems = new ProblemsPanel(*checker, *sharers);
    QDockWidget* dock = workspace.addDock("problems", ProblemsPanel::tr("Problems"), problems, DockPlace::RightBottom);
    QObject::connect(problems, &ProblemsPanel::countChanged, dock, [dock](int count) {
        dock->setWindowTitle(count == 0 ? ProblemsPanel::tr("Problems")
                                        : ProblemsPanel::tr("Problems (%1)").arg(count));
    });

    auto* verdict = new VerdictButton(*checker, *sharers);
    workspace.addStatusWidget(verdict);
    QObject::connect(verdict, &QToolButton::clicked, dock, [dock] {
        dock->show();
        dock->raise();
    });

    QToolBar* bar = workspace.toolBar(Bar::Main);
    bar->addSeparator();
    for (const char* id : {"view.pointerArcs", "view.ghost", "view.reach", "view.route"}) {
        bar->addAction(workspace.action(id));
    }
}

} // namespace leapwright
