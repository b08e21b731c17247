#include "editor/window/shortcuts_dialog.hpp"

#include "editor/window/command_palette.hpp"

#include <QDialogButtonBox>
#include <QKeySequenceEdit>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace leapwright {
namespace {

const ActionRegistry::Entry& entryOf(const ActionRegistry& actions, const QTreeWidgetItem* item) {
    return *actions.find(item->data(0, Qt::UserRole).toString());
}

/// Takes one combination at once, where its base would wait a second for more.
class OneKeyEdit : public QKeySequenceEdit {
protected:
    void keyPressEvent(QKeyEvent* event) override {
        QKeySequenceEdit::keyPressEvent(event);
        emit keySequenceChanged(keySequence());
    }
};

} // namespace

ShortcutsDialog::ShortcutsDialog(ActionRegistry& actions, QWidget* parent)
    : QDialog(parent), actions_(actions), search_(new QLineEdit), list_(new QTreeWidget), keys_(new OneKeyEdit),
      remark_(new QLabel(tr("Choose a command, press Enter, then press its new shortcut."))) {
    setWindowTitle(tr("Shortcuts"));
    search_->setPlaceholderText(tr("Search"));
    search_->setAccessibleName(tr("Search commands"));
    list_->setAccessibleName(tr("Commands"));
    list_->setHeaderLabels({tr("Command"), tr("Menu"), tr("Shortcut")});
    list_->setRootIsDecorated(false);
    list_->setColumnWidth(0, 290);
    auto entries = actions.entries();
    std::ranges::stable_sort(
        entries, {}, [](const auto& entry) { return std::pair(entry.spec.menu == Menu::None, entry.spec.menu); });
    for (const auto& entry : entries) {
        auto* item = new QTreeWidgetItem(list_, {plainTitle(entry.spec.text), actions.titleOf(entry.spec.menu)});
        item->setData(0, Qt::UserRole, entry.spec.id);
    }
    list_->setCurrentItem(list_->topLevelItem(0));
    keys_->setAccessibleName(tr("New shortcut"));
    remark_->setTextFormat(Qt::PlainText);
    remark_->setProperty("role", "faint");
    auto* clear = new QPushButton(tr("No Shortcut"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::RestoreDefaults | QDialogButtonBox::Close);

    auto* row = new QHBoxLayout;
    row->addWidget(keys_, 1);
    row->addWidget(clear);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(search_);
    layout->addWidget(list_);
    layout->addLayout(row);
    layout->addWidget(remark_);
    layout->addWidget(buttons);
    for (QPushButton* button : findChildren<QPushButton*>()) {
        button->setAutoDefault(false);
    }
    resize(580, 560);

    connect(search_, &QLineEdit::textChanged, this, &ShortcutsDialog::refresh);
    connect(list_, &QTreeWidget::itemActivated, keys_, qOverload<>(&QWidget::setFocus));
    connect(keys_, &QKeySequenceEdit::keySequenceChanged, this, [this](const QKeySequence& pressed) {
        if (!pressed.isEmpty()) {
            assign(QKeySequence(pressed));
        }
    });
    connect(clear, &QPushButton::clicked, this, [this] { assign({}); });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, this, [this] {
        actions_.restoreDefaults();
        refresh();
    });
    refresh();
}

void ShortcutsDialog::refresh() {
    for (int row = 0; row < list_->topLevelItemCount(); ++row) {
        QTreeWidgetItem* item = list_->topLevelItem(row);
        item->setText(2, entryOf(actions_, item).action->shortcut().toString(QKeySequence::NativeText));
        item->setHidden(!matchRank(search_->text(), item->text(0), item->text(1) + ' ' + item->text(2)));
        if (!item->isHidden() && list_->currentItem()->isHidden()) {
            list_->setCurrentItem(item);
        }
    }
}

void ShortcutsDialog::assign(const QKeySequence& shortcut) {
    const auto& entry = entryOf(actions_, list_->currentItem());
    const auto* holder = actions_.findByShortcut(shortcut);
    remark_->setText(holder != nullptr && holder != &entry
                         ? tr("%1 was taken from “%2”.")
                               .arg(shortcut.toString(QKeySequence::NativeText), plainTitle(holder->spec.text))
                         : QString());
    actions_.rebind(entry.spec.id, shortcut);
    refresh();
    const QSignalBlocker quiet(keys_);
    keys_->clear();
    list_->setFocus();
}

} // namespace leapwright
