#include "editor/workbench/figures_view.hpp"

#include "editor/document/qt_text.hpp"
#include "editor/panels/number_field.hpp"
#include "editor/workbench/small_widgets.hpp"

#include <QGridLayout>
#include <QLabel>

#include <algorithm>

namespace leapwright {
namespace {

std::optional<Term> termOf(std::string_view figure) {
    static const std::map<std::string_view, Term> terms{
        {"apex", Term::Height}, {"time_to_apex", Term::TimeToApex}, {"jump_length", Term::Length}};
    const auto found = terms.find(figure);
    return found == terms.end() ? std::nullopt : std::optional(found->second);
}

} // namespace

FiguresView::FiguresView(Tuner& tuner, QWidget* parent) : QWidget(parent), tuner_(tuner) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(4);
    grid->setVerticalSpacing(3);
    grid->setColumnStretch(0, 1);

    std::vector<Figure> figures = listed(measure({}));
    std::ranges::stable_partition(figures, [](const Figure& figure) { return termOf(figure.name).has_value(); });
    int row = 0;
    for (const Figure& figure : figures) {
        const auto term = termOf(figure.name);
        const QString title = term == Term::Height ? tr("Jump height") : toUsersLanguage(figure.title);
        QLabel* label = makeLabel(title, term ? "" : "faint");
        label->setToolTip(plainTip(toUsersLanguage(figure.help)));
        grid->addWidget(label, row, 0);
        for (const bool coarse : {false, true}) {
            QWidget* cell = nullptr;
            if (term) {
                cell = addField(figure, *term, title, coarse);
            } else {
                QLabel* reading = makeLabel({}, coarse ? "faint" : "");
                reading->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
                reading->setIndent(6);
                readings_.push_back({figure.name, coarse, reading});
                cell = reading;
            }
            cell->setObjectName(toQt(figure.name) + (coarse ? "Coarse" : "Figure"));
            cell->setFixedWidth(fontMetrics().horizontalAdvance("00.00 cells") + 18);
            grid->addWidget(cell, row, coarse ? 2 : 1);
        }
        ++row;
    }
    connect(&tuner, &Tuner::changed, this, &FiguresView::refresh);
}

QString FiguresView::unitOf(const Figure& figure, bool coarse) {
    if (!coarse) {
        return toQt(figure.unit);
    }
    if (figure.unit == "s") {
        return tr("ticks");
    }
    return figure.unit == "px" ? tr("cells") : tr("cells/s");
}

double FiguresView::sizeOfUnit(const Figure& figure, bool coarse) const {
    if (!coarse) {
        return 1;
    }
    return figure.unit == "s" ? 1.0 / tuner_.level().tuning.tickRate : tuner_.level().cellSize;
}

NumberField* FiguresView::addField(const Figure& figure, Term term, const QString& title, bool coarse) {
    const double most = term != Term::TimeToApex ? 100000 : coarse ? 10000 : 10;
    auto* field = new NumberField({.name = title.toLower().toStdString(),
                                   .title = tr("%1 in %2").arg(title, unitOf(figure, coarse)).toStdString(),
                                   .unit = unitOf(figure, coarse).toStdString(),
                                   .least = 0.01,
                                   .most = most,
                                   .help = tr("%1 Type a figure, and the values that give it are found.")
                                               .arg(toUsersLanguage(figure.help))
                                               .toStdString()});
    field->setPlaceholderText({});
    fields_.push_back({figure.name, coarse, field});
    connect(field, &NumberField::committed, this, [=, this](double typed) {
        const double unit = sizeOfUnit(figure, coarse);
        const Solution solution = solve(tuner_.level().tuning, term, typed * unit);
        tuner_.set(tr("Set %1").arg(title.toLower()), solution.tuning);
        refresh();
        if (!solution.met) {
            tuner_.workspace().showMessage(tr("No values were found that make the %1 %2 %4. The nearest is %3 %4.")
                                               .arg(title.toLower(), shortNumber(typed),
                                                    shortNumber(solution.value / unit), unitOf(figure, coarse)),
                                           Tone::Warning);
        }
    });
    return field;
}

void FiguresView::refresh() {
    for (const Figure& figure : listed(tuner_.figures())) {
        const auto textOf = [&](bool coarse) {
            return shortNumber(*figure.value / sizeOfUnit(figure, coarse), figure.unit == "s" ? 3 : 2);
        };
        for (const auto& [name, coarse, field] : fields_) {
            if (name == figure.name) {
                field->setValue(figure.value ? parseNumber(textOf(coarse)) : std::nullopt);
            }
        }
        for (const auto& [name, coarse, label] : readings_) {
            if (name == figure.name) {
                label->setText(figure.value ? textOf(coarse) + " " + unitOf(figure, coarse) : QString("–"));
            }
        }
    }
}

} // namespace leapwright
