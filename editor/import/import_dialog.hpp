#pragma once

#include "editor/document/latest_result.hpp"
#include "editor/import/import_choices.hpp"

#include <QDialog>

class QLabel;
class QPushButton;

namespace leapwright {

class MapPreview;
class RoleLegend;
class RoleList;

/// Shows what a map's parts were taken for, and imports it afresh at each correction. Accepting it remembers the
/// choices for that file.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// `imported` is what `choices` gave.
    ImportDialog(std::filesystem::path file, ImportChoices choices, ImportedMap imported, QWidget* parent = nullptr);

    const ImportedMap& imported() const { return imported_; }
    bool isUpToDate() const { return !importing_; }

    void accept() override;

private:
    QLayout* makeHead();
    QWidget* makeBody();
    QLayout* makeFoot();
    void showTrouble(const QString& text, const QColor& colour);
    void choose(const std::string& key, MapRole role);
    void importAgain();
    void showImported();
    QString summary() const;

    std::filesystem::path file_;
    ImportChoices choices_;
    ImportedMap imported_;
    MapPreview* preview_;
    RoleLegend* legend_;
    RoleList* list_;
    QLabel* summary_;
    QLabel* trouble_;
    QPushButton* reset_ = nullptr;
    QPushButton* open_ = nullptr;
    bool acceptsWhenReady_ = false;
    bool importing_ = false;
    LatestJob job_;
};

} // namespace leapwright
