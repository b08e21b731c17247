#pragma once

#include "core/formats/native/tuning_file.hpp"
#include "editor/workbench/tuner.hpp"

#include <QComboBox>

namespace leapwright {

/// The built-in presets, then the user's own, which are the tuning files of one folder.
class PresetChooser : public QComboBox {
    Q_OBJECT

public:
    explicit PresetChooser(Tuner& tuner, QWidget* parent = nullptr);

    static std::filesystem::path folder();

    /// Asks for a name, and before it replaces a preset.
    void askToSave();
    /// Saves the tuning in force. A fault is shown to the user.
    void save(const QString& name);

    void showPopup() override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void list();
    void refresh();

    Tuner& tuner_;
    std::vector<TuningFile> entries_;
    bool changed_ = false;
};

} // namespace leapwright
