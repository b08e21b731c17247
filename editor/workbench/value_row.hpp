#pragma once

#include "editor/workbench/tuner.hpp"
#include "editor/workbench/value_slider.hpp"

class QLabel;
class QToolButton;

namespace leapwright {

class PropertyEditor;

/// One tuning value: its title, its field and its reset, over a slider if it is a number.
class ValueRow : public QWidget {
    Q_OBJECT

public:
    ValueRow(Tuner& tuner, const TuningRow& row, QWidget* parent = nullptr);

    /// Puts its controls after `previous`, and returns the last of them.
    QWidget* joinTabOrder(QWidget* previous);

    /// Shows where the level can be finished, on the slider and in words.
    void showSafeRange(const std::vector<SafeBand>& bands, bool current);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void describeSafeRange();

    Tuner& tuner_;
    const TuningRow& row_;
    QLabel* title_;
    QLabel* note_;
    PropertyEditor* editor_;
    QToolButton* reset_;
    ValueSlider* slider_ = nullptr;
    std::vector<SafeBand> currentBands_;
};

} // namespace leapwright
