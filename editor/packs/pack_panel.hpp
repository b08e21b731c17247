#pragma once

#include "editor/packs/pack_commands.hpp"

#include <QStackedWidget>

class QLineEdit;
class QToolBar;
class QPushButton;

namespace leapwright {

class PackList;

/// Makes, orders, plays and exports the open pack.
class PackPanel : public QStackedWidget {
    Q_OBJECT

public:
    PackPanel(PackCommands& commands, QAction* play, QAction* exportFolder);

private:
    QWidget* makeInvitation();
    QWidget* makeEditor(QAction* play, QAction* exportFolder);
    QLineEdit* makeField(const QString& name, std::string Pack::* text);
    QToolBar* makeBar();
    void moveLevel(int from, int to);
    void refresh();

    PackCommands& commands_;
    PackDocument& document_;
    QLineEdit* title_ = nullptr;
    QLineEdit* description_ = nullptr;
    QPushButton* tuning_ = nullptr;
    PackList* list_ = nullptr;
    QAction* add_ = nullptr;
    QAction* remove_ = nullptr;
    QAction* up_ = nullptr;
    QAction* down_ = nullptr;
    QAction* undo_ = nullptr;
};

} // namespace leapwright
