#include "editor/workbench/tuning_panel.hpp"

#include "editor/document/qt_text.hpp"
#include "editor/window/theme.hpp"
#include "editor/workbench/figures_view.hpp"
#include "editor/workbench/file_choice.hpp"
#include "editor/workbench/jump_plot.hpp"
#include "editor/workbench/link_bar.hpp"
#include "editor/workbench/preset_chooser.hpp"
#include "editor/workbench/small_widgets.hpp"
#include "editor/workbench/value_row.hpp"

#include <QAction>
#include <QBoxLayout>
#include <QDesktopServices>
#include <QDir>
#include <QMenu>
#include <QToolButton>
#include <QUrl>

#include <algorithm>

namespace leapwright {

TuningPanel::TuningPanel(Tuner& tuner, SharedTunings& shared, QWidget* parent) : QScrollArea(parent), tuner_(tuner) {
    auto* body = new QWidget;
    auto* layout = new QVBoxLayout(body);
    layout->setContentsMargins(10, 6, 10, 10);
    layout->setSpacing(4);
    layout->addLayout(makeHeader(shared));
    layout->addWidget(new LinkBar(tuner, shared));

    for (std::span<const TuningRow> rest = tuningTable(); !rest.empty();) {
        const auto end = std::ranges::find_if(rest, [&](const TuningRow& row) { return row.group != rest[0].group; });
        const std::span<const TuningRow> group(rest.begin(), end);
        rest = rest.subspan(group.size());
        if (!basics_.empty()) {
            addGroup(*layout, group);
            continue;
        }
        for (const TuningRow& row : group) {
            layout->addWidget(basics_[row.property.name] = new ValueRow(tuner, row));
        }
        layout->addWidget(new JumpPlot(tuner));
        layout->addSpacing(2);
        layout->addWidget(new FiguresView(tuner));
        layout->addSpacing(4);
    }
    layout->addStretch();

    setWidget(body);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);
}

QLayout* TuningPanel::makeHeader(SharedTunings& shared) {
    Workspace& workspace = tuner_.workspace();
    QAction* pin = workspace.addAction(
        {"tuning.pin", tr("Pin Tuning as A"), Menu::Play, QKeySequence("Shift+F8"), "pin", "compare"}, [this] {
            tuner_.setPinned(!tuner_.isPinned());
            if (tuner_.isPinned()) {
                tuner_.workspace().showMessage(tr("Pinned as A. Change the tuning to make B, then flip between them."));
            }
        });
    pin->setCheckable(true);
    QAction* flip = workspace.addAction(
        {"tuning.flip", tr("Flip Between A and B"), Menu::Play, QKeySequence("F8"), "flip", "compare"}, [this] {
            tuner_.flip();
            tuner_.workspace().showMessage(tuner_.isOnA() ? tr("Tuning A, the pinned one") : tr("Tuning B"));
        });
    QToolButton* flipButton = makeActionButton(flip);
    flipButton->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    connect(&tuner_, &Tuner::changed, this, [=, this] {
        pin->setChecked(tuner_.isPinned());
        flip->setEnabled(tuner_.canFlip());
        flipButton->setVisible(tuner_.isPinned());
        flipButton->setText(tuner_.isOnA() ? tr("A") : tr("B"));
    });

    auto* chooser = new PresetChooser(tuner_);
    auto* header = new QHBoxLayout;
    header->setSpacing(2);
    header->addWidget(chooser, 1);
    header->addWidget(flipButton);
    header->addWidget(makeActionButton(pin));
    header->addWidget(makeMenuButton(*chooser, shared));
    return header;
}

QWidget* TuningPanel::makeMenuButton(PresetChooser& chooser, SharedTunings& shared) {
    Workspace& workspace = tuner_.workspace();
    QToolButton* button = makeIconButton("more", tr("Presets and shared tuning files"));
    auto* menu = new QMenu(button);
    const auto add = [&](const QString& id, const QString& text, std::function<void()> triggered) {
        QAction* action = workspace.addAction({id, text, Menu::Level, {}, {}, "tuning"}, std::move(triggered));
        menu->addAction(action);
        return action;
    };
    add("tuning.savePreset", tr("Save Tuning as Preset…"), [&chooser] { chooser.askToSave(); });
    menu->addAction(tr("Show the Presets Folder"), this, [] {
        QDir().mkpath(toQt(PresetChooser::folder()));
        QDesktopServices::openUrl(QUrl::fromLocalFile(toQt(PresetChooser::folder())));
    });
    menu->addSeparator();
    add("tuning.share", tr("Share Tuning as a File…"), [&workspace, &shared] {
        if (const auto file = askWhereToSave(workspace, tr("Tuning files"), tuningSuffix)) {
            shared.linkToNew(*file);
        }
    });
    add("tuning.link", tr("Link a Shared Tuning…"), [&workspace, &shared] {
        if (const auto file = askWhatToOpen(workspace, tr("Tuning files"), tuningSuffix)) {
            shared.link(*file);
        }
    });
    QAction* unlink = add("tuning.unlink", tr("Unlink the Shared Tuning"), [&shared] { shared.unlink(); });
    connect(&tuner_, &Tuner::changed, this, [=, this] { unlink->setEnabled(tuner_.level().tuningLink.has_value()); });

    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

void TuningPanel::addGroup(QBoxLayout& layout, std::span<const TuningRow> rows) {
    const QString title = toUsersLanguage(rows[0].group);
    QToolButton* fold = makeIconButton("fold-closed", title);
    fold->setObjectName(title + "Group");
    fold->setToolTip({});
    fold->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    fold->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    auto* body = new QWidget;
    auto* list = new QVBoxLayout(body);
    list->setContentsMargins(6, 0, 0, 8);
    list->setSpacing(4);
    body->hide();
    layout.addWidget(fold);
    layout.addWidget(body);

    connect(fold, &QToolButton::clicked, this, [=, this] {
        // Made when first unfolded, as most never are.
        QWidget* previous = fold;
        for (const TuningRow& row : rows.subspan(list->count())) {
            auto* added = new ValueRow(tuner_, row, body);
            list->addWidget(added);
            previous = added->joinTabOrder(previous);
        }
        body->setVisible(body->isHidden());
        fold->setIcon(themedIcon(body->isHidden() ? "fold-closed" : "fold-open"));
    });
    connect(&tuner_, &Tuner::changed, this, [=, this] {
        const Level& level = tuner_.level();
        const auto count = std::ranges::count_if(rows, [&](const TuningRow& row) {
            return isOverridden(level, row) || row.get(level.tuning) != resetValueOf(level, row, tuner_.scope());
        });
        fold->setText(count == 0 ? title : tr("%1  ·  %2 changed").arg(title).arg(count));
    });
}

} // namespace leapwright
