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

    QSize sizeHint() const override { return {400, 480}; }

signals:
    void roleChosen(const std::string& key, leapwright::MapRole role);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Row {
        QTreeWidgetItem* item;
        QComboBox* box;
    };

    void rebuild();
    QTreeWidgetItem* addHeading(const QString& text);
    Row addRow(QTreeWidgetItem* heading, const Subject& subject);

    std::vector<Subject> subjects_;
    /// For the first so many subjects.
    std::vector<Row> rows_;
};

} // namespace leapwright
