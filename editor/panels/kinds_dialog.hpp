#pragma once

#include "core/level/level.hpp"

#include <QDialog>

class QListWidget;

namespace leapwright {

class SettingsForm;

/// Defines the designer's own kinds and their properties, on a copy of the level.
class KindsDialog : public QDialog {
    Q_OBJECT

public:
    KindsDialog(Level level, QWidget* parent);

    const Level& level() const { return level_; }
    void accept() override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// A list with buttons to add and remove, and a form for its current entry.
    struct Column {
        QWidget* whole = nullptr;
        QListWidget* list = nullptr;
        SettingsForm* form = nullptr;
    };

    Column makeColumn(const QString& title, const QString& addTitle, const QString& removeTitle,
                      const std::function<void()>& add, const std::function<void(int)>& remove);
    void refresh();
    std::vector<Property>& currentProperties();

    Level level_;
    Column kinds_;
    Column properties_;
};

} // namespace leapwright
