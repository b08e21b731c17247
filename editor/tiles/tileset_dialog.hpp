#pragma once

#include "core/level/tileset.hpp"

#include <QDialog>

class QLabel;
class QPushButton;
class QSpinBox;

namespace leapwright {

/// Asks how an image is cut into tiles, and shows the cuts on it.
class TilesetDialog : public QDialog {
    Q_OBJECT

public:
    TilesetDialog(const std::filesystem::path& file, QImage image, QWidget* parent);

    /// Begins with the cut of a set that is to be changed.
    void beginWith(const Tileset& tileset);
    Tileset tileset() const;

private:
    void showCuts();

    std::filesystem::path file_;
    QImage image_;
    QSpinBox* width_;
    QSpinBox* height_;
    QSpinBox* margin_;
    QSpinBox* spacing_;
    QLabel* picture_;
    QLabel* summary_;
    QPushButton* accept_;
};

} // namespace leapwright
