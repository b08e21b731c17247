#pragma once

#include "core/check/analysis.hpp"
#include "core/movement/tuning_table.hpp"

#include <QSlider>

namespace leapwright {

/// A slider over a tuning value, with a band beneath it that shows where the level can be finished.
class ValueSlider : public QSlider {
    Q_OBJECT

public:
    explicit ValueSlider(const TuningRow& row, QWidget* parent = nullptr);

    /// Sends no signal.
    void showNumber(double number);
    /// A band that is not current is drawn grey.
    void showBands(std::vector<SafeBand> bands, bool current);

signals:
    void moved(double number);
    /// The drag, or the run of key presses, is over.
    void settled();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    double xOf(double number) const;

    const TuningRow& row_;
    /// Steps of the slider in one unit of the value.
    double steps_;
    std::vector<SafeBand> bands_;
    bool bandsCurrent_ = false;
    /// Where the drag last was, and the unrounded step that it has come to.
    double dragX_ = 0;
    double dragStep_ = 0;
};

} // namespace leapwright
