#pragma once

#include "editor/workbench/shared_tunings.hpp"
#include "editor/workbench/tuner.hpp"

#include <QScrollArea>

class QBoxLayout;

namespace leapwright {

class PresetChooser;
class ValueRow;

/// Every value of the tuning table: the basics on top, then the plot and the figures, then the folded groups.
class TuningPanel : public QScrollArea {
    Q_OBJECT

public:
    /// Adds the actions for presets, shared files and A/B to the tuner's workspace.
    TuningPanel(Tuner& tuner, SharedTunings& shared, QWidget* parent = nullptr);

    /// One of the values that stay on top.
    ValueRow& basicRow(std::string_view name) const { return *basics_.at(name); }

    QSize sizeHint() const override { return {300, 520}; }

private:
    QLayout* makeHeader(SharedTunings& shared);
    QWidget* makeMenuButton(PresetChooser& chooser, SharedTunings& shared);
    void addGroup(QBoxLayout& layout, std::span<const TuningRow> rows);

    Tuner& tuner_;
    std::map<std::string_view, ValueRow*> basics_;
};

} // namespace leapwright
