#include "editor/workbench/timeline.hpp"

#include "core/formats/native/replay_file.hpp"
#include "editor/window/theme.hpp"
#include "editor/workbench/file_choice.hpp"
#include "editor/workbench/scrubber.hpp"
#include "editor/workbench/small_widgets.hpp"

#include <QAction>
#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace leapwright {

Timeline::Timeline(GhostTrack& track, QWidget* parent)
    : QWidget(parent), track_(track), runs_(new QComboBox), scrubber_(new Scrubber(track)), time_(makeLabel()) {
    QAction* back = addRunAction({"ghost.back", tr("Step Ghost Back"), Menu::Play, QKeySequence(","), "step-back"},
                                 [this] { track_.stepBy(-1); });
    roll_ = addRunAction({"ghost.roll", tr("Watch the Ghost"), Menu::Play, {}, "play"},
                         [this] { track_.setRolling(!track_.isRolling()); });
    roll_->setCheckable(true);
    QAction* forward =
        addRunAction({"ghost.forward", tr("Step Ghost Forward"), Menu::Play, QKeySequence("."), "step-forward"},
                     [this] { track_.stepBy(1); });
    QAction* resume =
        addRunAction({"ghost.resume", tr("Play from the Ghost"), Menu::Play, QKeySequence("Ctrl+F5"), "play-here"},
                     [this] { track_.resumePlay(); });
    resume->setIconText(tr("Take over"));
    QToolButton* resumeButton = makeActionButton(resume);
    resumeButton->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);

    runs_->setObjectName("ghostRuns");
    runs_->setAccessibleName(tr("Run"));
    runs_->setFixedWidth(fontMetrics().horizontalAdvance(tr("Route to coin 00")) + 30);
    time_->setObjectName("ghostTime");
    time_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    time_->setFixedSize(fontMetrics().size(0, "\n" + tr("tick %1").arg("00000")) + QSize(4, 2));

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(8, 4, 8, 6);
    layout->setSpacing(3);
    layout->addWidget(runs_);
    for (QAction* action : {back, roll_, forward}) {
        layout->addWidget(makeActionButton(action));
    }
    layout->addWidget(scrubber_, 1);
    layout->addWidget(time_);
    layout->addSpacing(6);
    layout->addWidget(resumeButton);
    layout->addWidget(makeMenuButton());
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);

    connect(runs_, &QComboBox::activated, this,
            [this](int index) { track_.choose(static_cast<GhostTrack::Source>(runs_->itemData(index).toInt())); });
    connect(&track, &GhostTrack::runsChanged, this, &Timeline::listRuns);
    connect(&track, &GhostTrack::changed, this, &Timeline::refresh);
}

QAction* Timeline::addRunAction(ActionSpec spec, std::function<void()> triggered) {
    spec.group = "ghost";
    return runActions_.emplace_back(track_.workspace().addAction(spec, std::move(triggered)));
}

QWidget* Timeline::makeMenuButton() {
    QToolButton* button = makeIconButton("more", tr("Replay files"));
    auto* menu = new QMenu(button);
    menu->addAction(
        track_.workspace().addAction({"ghost.load", tr("Load a Replay…"), Menu::Play, {}, {}, "ghost"}, [this] {
            if (const auto file = askWhatToOpen(track_.workspace(), tr("Replays"), replaySuffix)) {
                track_.load(*file);
            }
        }));
    menu->addAction(addRunAction({"ghost.save", tr("Save Ghost as Replay…"), Menu::Play}, [this] { askToSave(); }));
    menu->addAction(addRunAction({"ghost.discard", tr("Clear the Ghost"), Menu::Play}, [this] { track_.discard(); }));
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

void Timeline::askToSave() {
    if (!track_.ghost()->recording().isFromStart()) {
        track_.workspace().showError(tr("A replay holds only keys and is played from the level's start, but this run "
                                        "began somewhere else. Play from the start to make one."));
    } else if (const auto file = askWhereToSave(track_.workspace(), tr("Replays"), replaySuffix)) {
        track_.save(*file);
    }
}

void Timeline::listRuns() {
    runs_->clear();
    for (const auto& [source, title] : track_.titles()) {
        runs_->addItem(title, static_cast<int>(source));
    }
    const auto shown = track_.source();
    runs_->setVisible(shown.has_value());
    runs_->setCurrentIndex(shown ? runs_->findData(static_cast<int>(*shown)) : -1);
    time_->setVisible(shown.has_value());
    scrubber_->setEnabled(shown.has_value());
    for (QAction* action : runActions_) {
        action->setEnabled(shown.has_value());
    }
}

void Timeline::refresh() {
    roll_->setChecked(track_.isRolling());
    scrubber_->update();
    if (const Ghost* ghost = track_.ghost()) {
        const QSignalBlocker silence(scrubber_);
        scrubber_->setRange(0, static_cast<int>(ghost->ticks()));
        scrubber_->setValue(static_cast<int>(track_.tick()));
        const double seconds = static_cast<double>(track_.tick()) / ghost->world().tuning().tickRate;
        time_->setText(tr("%1 s").arg(seconds, 0, 'f', 2) + "\n" + tr("tick %1").arg(track_.tick()));
    }
}

} // namespace leapwright
