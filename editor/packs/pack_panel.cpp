#include "editor/packs/pack_panel.hpp"

#include "editor/document/qt_text.hpp"
#include "editor/packs/pack_list.hpp"
#include "editor/window/theme.hpp"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QToolBar>

namespace leapwright {

PackPanel::PackPanel(PackCommands& commands, QAction* play, QAction* exportFolder)
    : commands_(commands), document_(commands.document()) {
    addWidget(makeInvitation());
    addWidget(makeEditor(play, exportFolder));
    connect(&document_, &PackDocument::changed, this, &PackPanel::refresh);
    connect(list_, &PackList::currentRowChanged, this, &PackPanel::refresh);
    connect(list_, &PackList::moveAsked, this, &PackPanel::moveLevel);
    connect(list_, &PackList::activated, this, [this](const QModelIndex& index) { commands_.openLevel(index.row()); });
}

QWidget* PackPanel::makeInvitation() {
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    auto* text = new QLabel(tr("A pack puts levels in order, as a game to hand to a friend."));
    text->setWordWrap(true);
    text->setAlignment(Qt::AlignCenter);
    text->setProperty("role", "faint");
    auto* create = new QPushButton(tr("New Pack…"));
    create->setProperty("role", "primary");
    auto* open = new QPushButton(tr("Open Pack…"));
    connect(create, &QPushButton::clicked, &commands_, &PackCommands::askToCreate);
    connect(open, &QPushButton::clicked, &commands_, &PackCommands::askToOpen);
    layout->addStretch();
    layout->addWidget(text);
    layout->addWidget(create);
    layout->addWidget(open);
    layout->addStretch();
    return page;
}

QWidget* PackPanel::makeEditor(QAction* play, QAction* exportFolder) {
    title_ = makeField(tr("Title"), &Pack::title);
    description_ = makeField(tr("One line about it"), &Pack::description);
    list_ = new PackList(document_);

    tuning_ = new QPushButton;
    tuning_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* tunings = new QMenu(tuning_);
    tunings->addAction(tr("Each Level's Own"), this,
                       [this] { commands_.report(document_.edit([](Pack& pack) { pack.tuning.clear(); })); });
    tunings->addAction(tr("The Open Level's, for All"), &commands_, &PackCommands::shareCurrentTuning);
    tunings->addAction(tr("From a File…"), &commands_, &PackCommands::askForTuning);
    tuning_->setMenu(tunings);

    QToolBar* bar = makeBar();
    bar->addAction(play);
    bar->addAction(exportFolder);

    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(6, 6, 6, 2);
    layout->setSpacing(4);
    for (QWidget* part : std::initializer_list<QWidget*>{title_, description_, tuning_, list_, bar}) {
        layout->addWidget(part);
    }
    return page;
}

QLineEdit* PackPanel::makeField(const QString& name, std::string Pack::* text) {
    auto* field = new QLineEdit;
    field->setPlaceholderText(name);
    field->setAccessibleName(name);
    connect(field, &QLineEdit::editingFinished, this, [this, field, text] {
        if (field->isModified()) {
            field->setModified(false);
            commands_.report(document_.edit([&](Pack& pack) { pack.*text = field->text().toStdString(); }));
            refresh();
        }
    });
    return field;
}

QToolBar* PackPanel::makeBar() {
    auto* bar = new QToolBar;
    bar->setIconSize({16, 16});
    const auto add = [&](const QString& icon, const QString& text, const std::function<void()>& triggered) {
        QAction* action = bar->addAction(themedIcon(icon), text, this, triggered);
        action->setObjectName("pack." + icon);
        return action;
    };
    auto* sources = new QMenu(bar);
    sources->addAction(tr("The Open Level"), &commands_, &PackCommands::addCurrentLevel);
    sources->addAction(tr("From Files…"), &commands_, &PackCommands::askToAddLevels);
    add_ = add("add", tr("Add levels"),
               [this, bar, sources] { sources->popup(bar->mapToGlobal(bar->actionGeometry(add_).bottomLeft())); });
    remove_ = add("remove", tr("Take the level out of the pack"),
                  [this] { commands_.report(document_.removeLevel(list_->currentRow())); });
    up_ = add("up", tr("Play it earlier"), [this] { moveLevel(list_->currentRow(), list_->currentRow() - 1); });
    down_ = add("down", tr("Play it later"), [this] { moveLevel(list_->currentRow(), list_->currentRow() + 1); });
    undo_ = add("undo", tr("Undo the last change to the pack"), [this] { commands_.report(document_.undo()); });
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(gap);
    return bar;
}

void PackPanel::moveLevel(int from, int to) {
    if (commands_.report(document_.moveLevel(from, to))) {
        list_->setCurrentRow(to);
    }
}

void PackPanel::refresh() {
    const Pack& pack = document_.pack();
    const bool editable = document_.isEditable();
    setCurrentIndex(document_.isOpen() ? 1 : 0);
    for (const auto& [field, text] : {std::pair(title_, pack.title), std::pair(description_, pack.description)}) {
        field->setReadOnly(!editable);
        if (!field->isModified()) {
            field->setText(toQt(text));
            field->setCursorPosition(0);
        }
    }
    tuning_->setText(pack.tuning.empty() ? tr("Tuning: each level's own")
                                         : tr("Tuning: %1").arg(plainLabel(toQt(pack.tuning.filename()))));
    const int row = list_->currentRow();
    const bool movable = editable && row >= 0 && row < std::ssize(pack.levels);
    tuning_->setEnabled(editable);
    add_->setEnabled(editable);
    remove_->setEnabled(movable);
    up_->setEnabled(movable && row > 0);
    down_->setEnabled(movable && row + 1 < std::ssize(pack.levels));
    undo_->setEnabled(document_.canUndo());
}

} // namespace leapwright
