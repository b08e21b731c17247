#pragma once

#include "editor/workbench/shared_tunings.hpp"
#include "editor/workbench/tuner.hpp"

#include <QWidget>

class QLabel;
class QPushButton;

namespace leapwright {

/// Shown for a level that links a tuning file: which file, whether changes go to it, and saving it.
class LinkBar : public QWidget {
    Q_OBJECT

public:
    LinkBar(Tuner& tuner, SharedTunings& shared, QWidget* parent = nullptr);

private:
    void refresh();

    Tuner& tuner_;
    SharedTunings& shared_;
    QLabel* name_;
    QPushButton* save_;
    QPushButton* toLevel_;
    QPushButton* toShared_;
};

} // namespace leapwright
