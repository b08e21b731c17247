#pragma once

#include "core/formats/import/role_sheet.hpp"
#include "core/level/level.hpp"
#include "editor/document/latest_result.hpp"

#include <QWidget>

namespace leapwright {

/// A level with its roles in colour. The wheel or + and - zoom, a drag or the arrows pan, a double click or 0 fits.
class MapPreview : public QWidget {
    Q_OBJECT

public:
    explicit MapPreview(QWidget* parent = nullptr);

    void setLevel(Level level);
    void setPicked(std::optional<Subject> subject);
    bool isUpToDate() const { return !drawing_; }

    QSize sizeHint() const override { return {700, 480}; }

signals:
    /// `reach` is how far from the place, in the level's pixels, a thing still counts as hit.
    void clicked(leapwright::Vec2 place, double reach);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// Level pixels to a pixel of the widget.
    double scale() const;
    Box visibleArea() const;
    QRectF toWidget(const Box& box) const;
    void fit();
    void zoomAt(QPointF anchor, double factor);
    void panBy(QPointF distance);
    void redraw();

    Level level_;
    std::optional<Subject> picked_;
    Vec2 centre_;
    /// 1 shows the whole level.
    double zoom_ = 1;
    QPointF lastPointer_;
    /// Where the button went down, for as long as that may still be a click.
    std::optional<QPointF> press_;
    /// Shown, moved and scaled, until the next one is ready.
    QImage picture_;
    Box pictureArea_;
    bool drawing_ = false;
    LatestJob job_;
};

} // namespace leapwright
