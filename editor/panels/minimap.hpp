#pragma once

#include "editor/panels/panel.hpp"

#include <QThreadPool>

namespace leapwright {

class LevelPainter;

/// The whole level with a frame around what the canvas shows. A click, a drag or an arrow moves the view.
class Minimap : public Panel {
    Q_OBJECT

public:
    explicit Minimap(Workspace& workspace);
    ~Minimap() override;

    QSize minimumSizeHint() const override { return {120, 70}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void refresh() override;
    void redraw();
    /// From the level's pixels to the widget's.
    QTransform placement() const;

    QImage picture_;
    bool outdated_ = false;
    /// Used only by the thread of `drawing_`, so that a large level never holds up the window.
    std::unique_ptr<LevelPainter> painter_;
    QThreadPool drawing_;
};

} // namespace leapwright
