#pragma once

#include "editor/workbench/tuner.hpp"

#include <QWidget>

class QLabel;

namespace leapwright {

class NumberField;

/// The measured figures, each in its own unit and in a coarse one: cells or ticks. Height, time to apex and length
/// are fields, which solve for what is typed.
class FiguresView : public QWidget {
    Q_OBJECT

public:
    explicit FiguresView(Tuner& tuner, QWidget* parent = nullptr);

private:
    template <class Widget>
    struct Shown {
        std::string_view figure;
        bool coarse;
        Widget* widget;
    };

    static QString unitOf(const Figure& figure, bool coarse);
    double sizeOfUnit(const Figure& figure, bool coarse) const;
    NumberField* addField(const Figure& figure, Term term, const QString& title, bool coarse);
    void refresh();

    Tuner& tuner_;
    std::vector<Shown<NumberField>> fields_;
    std::vector<Shown<QLabel>> readings_;
};

} // namespace leapwright
