#include "editor/window/action_registry.hpp"

#include "editor/window/theme.hpp"

#include <QMainWindow>
#include <QMenuBar>
#include <QRegularExpression>
#include <QSettings>

namespace leapwright {
namespace {

QString shortcutSetting(const QString& id) {
    return "shortcuts/" + id;
}

void giveShortcut(const ActionRegistry::Entry& entry, const QKeySequence& shortcut) {
    entry.action->setShortcut(shortcut);
    const QString title = plainTitle(entry.spec.text);
    entry.action->setToolTip(shortcut.isEmpty() ? title
                                                : title + " (" + shortcut.toString(QKeySequence::NativeText) + ")");
}

} // namespace

QString plainTitle(QString text) {
    static const QRegularExpression ornament(R"(&(?!&)|…|\.\.\.)");
    return text.remove(ornament);
}

ActionRegistry::ActionRegistry(QMainWindow& window) : window_(window) {
    for (const auto& [menu, title] : {std::pair{Menu::File, tr("&File")},
                                      {Menu::Edit, tr("&Edit")},
                                      {Menu::Arrange, tr("&Arrange")},
                                      {Menu::Tools, tr("&Tools")},
                                      {Menu::Level, tr("&Level")},
                                      {Menu::Play, tr("&Play")},
                                      {Menu::View, tr("&View")},
                                      {Menu::Help, tr("&Help")}}) {
        menus_[menu] = window.menuBar()->addMenu(title);
        menus_[menu]->menuAction()->setVisible(false);
    }
}

QAction* ActionRegistry::add(const ActionSpec& spec) {
    auto* action = new QAction(spec.text, &window_);
    action->setObjectName(spec.id);
    if (!spec.icon.isEmpty()) {
        action->setIcon(themedIcon(spec.icon));
    }
    const QVariant rebound = QSettings().value(shortcutSetting(spec.id));
    const QKeySequence shortcut = rebound.isValid() ? QKeySequence(rebound.toString()) : spec.shortcut;
    // Qt fires neither of two actions that share a shortcut.
    const bool taken = findByShortcut(shortcut) != nullptr;
    giveShortcut(entries_.emplace_back(Entry{spec, action}), taken ? QKeySequence() : shortcut);
    window_.addAction(action);
    place(action, spec.menu, spec.group);
    return action;
}

QMenu* ActionRegistry::addSubmenu(Menu menu, const QString& group, const QString& title) {
    auto* submenu = new QMenu(title, &window_);
    place(submenu->menuAction(), menu, group);
    return submenu;
}

const ActionRegistry::Entry* ActionRegistry::find(const QString& id) const {
    const auto found = std::ranges::find_if(entries_, [&](const Entry& entry) { return entry.spec.id == id; });
    return found == entries_.end() ? nullptr : &*found;
}

const ActionRegistry::Entry* ActionRegistry::findByShortcut(const QKeySequence& shortcut) const {
    const auto found =
        std::ranges::find_if(entries_, [&](const Entry& entry) { return entry.action->shortcut() == shortcut; });
    return shortcut.isEmpty() || found == entries_.end() ? nullptr : &*found;
}

QString ActionRegistry::titleOf(Menu menu) const {
    return menu == Menu::None ? QString() : plainTitle(menus_.at(menu)->title());
}

void ActionRegistry::rebind(const QString& id, const QKeySequence& shortcut) {
    const auto remember = [](const Entry& entry, const QKeySequence& keys) {
        giveShortcut(entry, keys);
        QSettings().setValue(shortcutSetting(entry.spec.id), keys.toString());
    };
    if (const Entry* entry = find(id)) {
        if (const Entry* holder = findByShortcut(shortcut)) {
            remember(*holder, {});
        }
        remember(*entry, shortcut);
    }
}

void ActionRegistry::restoreDefaults() {
    for (const Entry& entry : entries_) {
        QSettings().remove(shortcutSetting(entry.spec.id));
        giveShortcut(entry, entry.spec.shortcut);
    }
}

void ActionRegistry::place(QAction* action, Menu menu, const QString& group) {
    if (menu == Menu::None) {
        return;
    }
    QMenu* list = menus_.at(menu);
    list->menuAction()->setVisible(true);
    if (QAction* last = std::exchange(groupEnds_[{menu, group}], action)) {
        const QList<QAction*> actions = list->actions();
        list->insertAction(actions.value(actions.indexOf(last) + 1), action);
    } else {
        list->addSeparator();
        list->addAction(action);
    }
}

} // namespace leapwright
