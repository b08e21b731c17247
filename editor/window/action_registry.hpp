#pragma once

#include "editor/window/workspace.hpp"

#include <QCoreApplication>

#include <map>

class QMenu;

namespace leapwright {

/// Every command of a window, with its place in the menus and its shortcut.
class ActionRegistry {
    Q_DECLARE_TR_FUNCTIONS(ActionRegistry)

public:
    struct Entry {
        ActionSpec spec;
        QAction* action;
    };

    explicit ActionRegistry(QMainWindow& window);

    QAction* add(const ActionSpec& spec);
    QMenu* addSubmenu(Menu menu, const QString& group, const QString& title);

    const std::vector<Entry>& entries() const { return entries_; }
    const Entry* find(const QString& id) const;
    const Entry* findByShortcut(const QKeySequence& shortcut) const;
    /// With no mnemonic; empty for Menu::None.
    QString titleOf(Menu menu) const;

    /// Remembers the shortcut, and takes it from any action that has it.
    void rebind(const QString& id, const QKeySequence& shortcut);
    void restoreDefaults();

private:
    void place(QAction* action, Menu menu, const QString& group);

    QMainWindow& window_;
    std::map<Menu, QMenu*> menus_;
    /// The last action of each group.
    std::map<std::pair<Menu, QString>, QAction*> groupEnds_;
    std::vector<Entry> entries_;
};

/// A menu entry's text with no mnemonic and no dots.
QString plainTitle(QString text);

} // namespace leapwright
