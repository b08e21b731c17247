#include "editor/window/command_palette.hpp"

#include "editor/window/theme.hpp"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace leapwright {

std::optional<int> matchRank(const QString& typed, const QString& title, const QString& menuTitle) {
    const QString wanted = typed.simplified();
    const QStringList words = wanted.split(' ');
    const auto holdsAll = [&](const QString& text) {
        return std::ranges::all_of(words,
                                   [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    QString initials;
    for (const QString& word : title.split(' ', Qt::SkipEmptyParts)) {
        initials += word.front();
    }
    const std::array fits{title.compare(wanted, Qt::CaseInsensitive) == 0,
                          title.startsWith(wanted, Qt::CaseInsensitive), holdsAll(title),
                          initials.startsWith(wanted, Qt::CaseInsensitive), holdsAll(menuTitle + ' ' + title)};
    const auto rank = static_cast<int>(std::ranges::find(fits, true) - fits.begin());
    return rank < std::ssize(fits) ? std::optional(rank) : std::nullopt;
}

CommandPalette::CommandPalette(const ActionRegistry& actions, QWidget* window)
    : QDialog(window, Qt::Popup), actions_(actions), search_(new QLineEdit), list_(new QTreeWidget) {
    setObjectName("commandPalette");
    setAttribute(Qt::WA_DeleteOnClose);
    search_->setPlaceholderText(tr("Type a command"));
    search_->setAccessibleName(tr("Command"));
    search_->addAction(themedIcon("search"), QLineEdit::LeadingPosition)->setText(tr("Search"));
    list_->setAccessibleName(tr("Commands"));
    list_->setColumnCount(3);
    list_->setHeaderHidden(true);
    list_->setRootIsDecorated(false);
    list_->setUniformRowHeights(true);
    list_->setFocusPolicy(Qt::NoFocus);
    list_->setIconSize({18, 18});
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list_->setColumnWidth(1, 70);
    list_->setColumnWidth(2, 120);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 8, 8, 8);
    layout->addWidget(search_);
    layout->addWidget(list_);
    resize(560, 400);
    move(window->mapToGlobal(QPoint((window->width() - width()) / 2, 80)));

    connect(search_, &QLineEdit::textChanged, this, &CommandPalette::listMatches);
    connect(list_, &QTreeWidget::itemClicked, this, &CommandPalette::runCurrent);
    listMatches();
    search_->setFocus();
}

void CommandPalette::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Up:
    case Qt::Key_Down:
    case Qt::Key_PageUp:
    case Qt::Key_PageDown: {
        const int rows = event->key() == Qt::Key_Up || event->key() == Qt::Key_Down ? 1 : 10;
        const int way = event->key() == Qt::Key_Up || event->key() == Qt::Key_PageUp ? -1 : 1;
        const int row = list_->currentIndex().row() + way * rows;
        list_->setCurrentItem(list_->topLevelItem(std::max(0, std::min(row, list_->topLevelItemCount() - 1))));
        break;
    }
    case Qt::Key_Return:
    case Qt::Key_Enter:
        runCurrent();
        break;
    default:
        QDialog::keyPressEvent(event);
    }
}

void CommandPalette::listMatches() {
    std::multimap<int, const ActionRegistry::Entry*> matches;
    for (const auto& entry : actions_.entries()) {
        const auto rank = matchRank(search_->text(), plainTitle(entry.spec.text), actions_.titleOf(entry.spec.menu));
        if (rank && entry.action->isEnabled()) {
            matches.emplace(*rank, &entry);
        }
    }
    QPixmap blank(list_->iconSize());
    blank.fill(Qt::transparent);
    list_->clear();
    for (const auto& [rank, entry] : matches) {
        auto* item = new QTreeWidgetItem(list_, {plainTitle(entry->spec.text), actions_.titleOf(entry->spec.menu),
                                                 entry->action->shortcut().toString(QKeySequence::NativeText)});
        const QIcon icon = entry->action->isChecked() ? themedIcon("success", &Theme::accent) : entry->action->icon();
        item->setIcon(0, icon.isNull() ? QIcon(blank) : icon);
        item->setData(0, Qt::UserRole, entry->spec.id);
        item->setForeground(1, theme().faintText);
        item->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
    }
    list_->setCurrentItem(list_->topLevelItem(0));
}

void CommandPalette::runCurrent() {
    if (const QTreeWidgetItem* item = list_->currentItem()) {
        // Once this has closed and the focus is back where the command expects it.
        QAction* action = actions_.find(item->data(0, Qt::UserRole).toString())->action;
        QMetaObject::invokeMethod(action, &QAction::trigger, Qt::QueuedConnection);
        accept();
    }
}

} // namespace leapwright
