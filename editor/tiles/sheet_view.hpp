#pragma once

#include "core/edit/auto_tiles.hpp"
#include "core/edit/tile_pattern.hpp"
#include "core/level/level.hpp"

#include <QAbstractScrollArea>
#include <QCache>

namespace leapwright {

class LevelPainter;

/// A tileset's tiles, of which a block is selected by dragging, or by the arrow keys with Shift.
/// Ctrl+wheel zooms. Tiles that have a role carry its mark.
class SheetView : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit SheetView(QWidget* parent = nullptr);
    ~SheetView() override;

    /// The selection stays if it is a later state of the same set.
    void setTileset(std::shared_ptr<const Tileset> tileset);
    void reloadImages();
    /// Shows each auto-tile's joins. A click then turns one on or off, as do the digits, laid out as on a keypad.
    void setMarking(bool marking);

    CellRange selection() const;
    std::vector<int> selectedIndices() const;
    TilePattern selectedPattern() const;
    /// Sends no signal.
    void selectTile(int index);
    /// In the viewport.
    QRectF rectOf(Cell cell) const;

signals:
    void selected();
    /// `neighbour` is a place in neighbourSteps.
    void joinClicked(int index, int neighbour);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int columns() const;
    int rows() const;
    /// -1 for a place with no tile.
    int indexAt(Cell cell) const;
    Cell cellAt(QPointF point) const;
    void layOut();
    void selectTo(Cell cell, bool extending);
    bool clickJoin(Cell cell, Cell step);
    void paintTile(QPainter& painter, Cell cell);

    std::shared_ptr<const Tileset> tileset_;
    /// Of a collection of single pictures, in the order shown.
    std::vector<int> indices_;
    std::vector<AutoTileGroup> groups_;
    std::unique_ptr<LevelPainter> painter_;
    QCache<int, QImage> pictures_{4096};
    /// 1 fits the width, as far as that leaves tiles a size that can be clicked.
    double zoom_ = 1;
    QSize cellSize_{24, 24};
    Cell anchor_;
    Cell cursor_;
    bool marking_ = false;
    bool selecting_ = false;
};

} // namespace leapwright
