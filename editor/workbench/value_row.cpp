#include "editor/workbench/value_row.hpp"

#include "core/feel/tuning_edits.hpp"
#include "editor/document/qt_text.hpp"
#include "editor/panels/number_field.hpp"
#include "editor/panels/property_editor.hpp"
#include "editor/window/theme.hpp"
#include "editor/workbench/small_widgets.hpp"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace leapwright {
namespace {

QString wordsFor(const Value& value) {
    if (value.isFlag()) {
        return value.flag() ? ValueRow::tr("on") : ValueRow::tr("off");
    }
    return value.isNumber() ? formatNumber(value.number()) : toQt(value.text());
}

/// False if much beside the band is undecided, so that its ends would pass for limits which they may not be.
bool hasKnownEnds(const SafeBand& safe, std::span<const SafeBand> bands, double least, double top) {
    double below = least;
    double above = top;
    for (const SafeBand& band : bands) {
        if (band.verdict == Verdict::Unreachable) {
            below = band.to < safe.from ? std::max(below, band.to) : below;
            above = band.from > safe.to ? std::min(above, band.from) : above;
        }
    }
    return std::max(safe.from - below, above - safe.to) <= 0.1 * top;
}

} // namespace

ValueRow::ValueRow(Tuner& tuner, const TuningRow& row, QWidget* parent)
    : QWidget(parent), tuner_(tuner), row_(row), title_(makeLabel(toQt(row.property.title))),
      note_(makeLabel({}, "faint")), editor_(PropertyEditor::create(row.property)),
      reset_(makeIconButton("restart", tr("Reset %1").arg(toQt(row.property.title)))) {
    setObjectName(toQt(row.property.name) + "Row");
    title_->setToolTip(plainTip(toQt(row.property.help + "\n" + row.property.name)));
    note_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    note_->setObjectName(toQt(row.property.name) + "Note");
    reset_->setObjectName(toQt(row.property.name) + "Reset");
    reset_->setIconSize({13, 13});
    if (row.property.type != PropertyType::Flag) {
        editor_->setFixedWidth(fontMetrics().horizontalAdvance("0000.00 px/s²") + 14);
    }

    auto* line = new QHBoxLayout;
    line->setSpacing(4);
    line->addWidget(title_);
    line->addSpacing(2);
    line->addWidget(note_, 1);
    line->addWidget(reset_);
    line->addWidget(editor_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(1);
    layout->addLayout(line);

    if (row.property.initial.isNumber()) {
        slider_ = new ValueSlider(row);
        layout->addWidget(slider_);
        connect(slider_, &ValueSlider::moved, this,
                [this](double number) { tuner_.set(row_, number, Tuner::Step::Drag); });
        connect(slider_, &ValueSlider::settled, &tuner, &Tuner::endDrag);
    }
    connect(editor_, &PropertyEditor::edited, this, [this](const Value& value) { tuner_.set(row_, value); });
    connect(reset_, &QToolButton::clicked, this, [this] { tuner_.reset(row_); });
    connect(&tuner, &Tuner::changed, this, &ValueRow::refresh);
}

QWidget* ValueRow::joinTabOrder(QWidget* previous) {
    for (QWidget* control : std::initializer_list<QWidget*>{reset_, editor_, slider_}) {
        if (control != nullptr) {
            setTabOrder(std::exchange(previous, control), control);
        }
    }
    return previous;
}

void ValueRow::showEvent(QShowEvent* /*event*/) {
    if (tuner_.workspace().document() != nullptr) {
        refresh();
    }
}

void ValueRow::refresh() {
    const Level& level = tuner_.level();
    const Value value = row_.get(level.tuning);
    editor_->showValue(value);
    if (slider_ != nullptr) {
        slider_->showNumber(value.number());
    }

    const bool overridden = isOverridden(level, row_);
    const Value initial = resetValueOf(level, row_, tuner_.scope());
    title_->setText((overridden ? "● " : "") + toQt(row_.property.title));
    QFont font = title_->font();
    font.setBold(overridden);
    title_->setFont(font);
    reset_->setVisible(overridden || value != initial);
    reset_->setToolTip(plainTip((overridden ? tr("This level overrides the shared value. Go back to %1")
                                            : tr("Reset to the preset's value, %1"))
                                    .arg(wordsFor(initial))));
    describeSafeRange();
}

void ValueRow::showSafeRange(const std::vector<SafeBand>& bands, bool current) {
    slider_->showBands(bands, current);
    currentBands_ = current ? bands : std::vector<SafeBand>();
    describeSafeRange();
}

void ValueRow::describeSafeRange() {
    const double value = row_.get(tuner_.level().tuning).number();
    const auto distance = [value](const SafeBand& band) { return std::max({band.from - value, value - band.to, 0.0}); };
    const double top = sliderTopFor(row_, value);
    const SafeBand* nearest = nullptr;
    for (const SafeBand& band : currentBands_) {
        if (band.verdict == Verdict::Reachable && hasKnownEnds(band, currentBands_, row_.property.least, top) &&
            (nearest == nullptr || distance(band) < distance(*nearest))) {
            nearest = &band;
        }
    }
    if (nearest == nullptr) {
        note_->clear();
        note_->setToolTip({});
        return;
    }
    const QString from = shortNumber(std::ceil(nearest->from));
    const QString to = shortNumber(std::floor(nearest->to));
    if (nearest->to < top) {
        note_->setText(tr("safe %1–%2").arg(from, to));
    } else {
        note_->setText(nearest->from > row_.property.least ? tr("safe from %1").arg(from) : tr("all safe"));
    }
    note_->setToolTip(plainTip(tr("With the other values as they are, the level can be finished from %1 to %2. "
                                  "Both ends were checked; between them it is sampled. Where the slider has no band, "
                                  "nothing is known.")
                                   .arg(from, to)));
}

} // namespace leapwright
