#pragma once

#include "editor/window/action_registry.hpp"

#include <QDialog>

class QLineEdit;
class QTreeWidget;

namespace leapwright {

/// How well typed words fit a title, lower being better; nothing if they do not. Initials fit too.
std::optional<int> matchRank(const QString& typed, const QString& title, const QString& menuTitle);

/// Finds a command by a few letters and runs it.
class CommandPalette : public QDialog {
    Q_OBJECT

public:
    CommandPalette(const ActionRegistry& actions, QWidget* window);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void listMatches();
    void runCurrent();

    const ActionRegistry& actions_;
    QLineEdit* search_;
    QTreeWidget* list_;
};

} // namespace leapwright
