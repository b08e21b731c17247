#pragma once

#include "editor/panels/setting.hpp"

#include <QWidget>

class QBoxLayout;
class QLabel;

namespace leapwright {

class PropertyEditor;

/// Settings as labelled fields. Fields are kept, with the focus, for as long as the rows are of the same shape.
class SettingsForm : public QWidget {
    Q_OBJECT

public:
    explicit SettingsForm(QWidget* parent = nullptr);

    /// `level` names what links lead to, and must last until the next call.
    void showSettings(Settings settings, const Level* level);

signals:
    /// For whoever owns the level to carry out.
    void edited(const QString& stepName, const std::function<void(leapwright::Level&)>& change);

private:
    void rebuild();
    QLabel* makeLabel(const Setting& setting) const;
    void addField(QBoxLayout& line, std::size_t index);

    Settings settings_;
    const Level* level_ = nullptr;
    std::vector<PropertyEditor*> editors_;
    QWidget* rows_ = nullptr;
};

} // namespace leapwright
