#pragma once

#include "editor/window/action_registry.hpp"

#include <QDialog>

class QKeySequenceEdit;
class QLabel;
class QLineEdit;
class QTreeWidget;

namespace leapwright {

/// Lists every command and rebinds its shortcut. Changes act at once.
class ShortcutsDialog : public QDialog {
    Q_OBJECT

public:
    ShortcutsDialog(ActionRegistry& actions, QWidget* parent);

private:
    void refresh();
    void assign(const QKeySequence& shortcut);

    ActionRegistry& actions_;
    QLineEdit* search_;
    QTreeWidget* list_;
    QKeySequenceEdit* keys_;
    QLabel* remark_;
};

} // namespace leapwright
