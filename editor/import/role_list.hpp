#pragma once

#include "core/formats/import/role_sheet.hpp"

#include <QTreeWidget>

class QComboBox;

namespace leapwright {

/// A map's tile layers, tiles and objects, each with a box in which to choose its role.
class RoleList : public QTreeWidget {
    Q_OBJECT

public:
    explicit RoleList(QWidget* parent = nullptr);

    /// Keeps the rows, and so the focus and scrolling, if only the roles differ.
    void setSubjects(std::vector<Subject> subjects);
    std::optional<Subject> currentSubject() const;
    /// Selects the first of these, or the one after the one that is selected; after the last, none.
    void selectNextOf(std::span<const std::string> keys);

    QSize sizeHint() const override { return {380, 480}; }

signals:
    void roleChosen(const std::string& key, leapwright::MapRole role);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Row {
        std::size_t subject;
        QTreeWidgetItem* item;
        QComboBox* box;
    };

    void rebuild();
    QTreeWidgetItem* addHeading(const QString& text);
    Row addRow(QTreeWidgetItem* heading, std::size_t index);

    std::vector<Subject> subjects_;
    /// A map with very many subjects has rows for only some.
    std::vector<Row> rows_;
};

} // namespace leapwright
