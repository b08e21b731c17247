#include "editor/panels/number_field.hpp"

#include "editor/document/qt_text.hpp"
#include "editor/window/theme.hpp"

#include <QKeyEvent>
#include <QPainter>
#include <QRegularExpression>
#include <QToolTip>

#include <cmath>

namespace leapwright {
namespace {

constexpr int unitPadding = 6;

double stepOf(const Property& property) {
    const double span = property.most - property.least;
    if (property.type == PropertyType::Integer || span > 20) {
        return 1;
    }
    return span > 2 ? 0.1 : 0.01;
}

/// "1,000" is a thousand to some and one to others.
bool mayGroupThousands(const QString& text) {
    static const QRegularExpression pattern(R"(^[-+]?[1-9]\d{0,2},\d{3}$)");
    return pattern.match(text.trimmed()).hasMatch();
}

} // namespace

std::optional<double> parseNumber(const QString& text) {
    bool read = false;
    const double number = text.trimmed().replace(',', '.').replace(u'−', '-').toDouble(&read);
    return read && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

QString formatNumber(double number) {
    const double rounded = std::abs(number) >= 0.1 ? std::round(number * 1e4) / 1e4 : number;
    return QString::number(rounded + 0.0, 'g', std::abs(number) >= 0.1 ? 15 : 4);
}

NumberField::NumberField(Property property, QWidget* parent) : QLineEdit(parent), property_(std::move(property)) {
    setAccessibleName(toQt(property_.title));
    setToolTip(plainTip(toQt(property_.help.empty() ? property_.title : property_.help)));
    setPlaceholderText(tr("Mixed"));
    if (!property_.unit.empty()) {
        setTextMargins(0, 0, fontMetrics().horizontalAdvance(toQt(property_.unit)) + 2, 0);
    }
    setValue(property_.initial.number());
    connect(this, &QLineEdit::editingFinished, this, &NumberField::commitText);
}

void NumberField::setValue(std::optional<double> value) {
    value_ = value;
    if (!(isModified() && hasFocus())) {
        showValue();
    }
}

QSize NumberField::sizeHint() const {
    return {fontMetrics().horizontalAdvance("00000.0") + textMargins().right() + 2 * unitPadding,
            QLineEdit::sizeHint().height()};
}

void NumberField::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && isModified()) {
        showValue();
    } else if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        commitText();
        const double steps =
            (event->key() == Qt::Key_Up ? 1 : -1) * (event->modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1);
        if (value_) {
            // Rounded as shown, so that steps of a tenth leave no tail of digits in the file.
            const double next = formatNumber(std::round((*value_ + steps * stepOf(property_)) * 1e6) / 1e6).toDouble();
            commit(std::clamp(next, property_.least, property_.most));
        }
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void NumberField::paintEvent(QPaintEvent* event) {
    QLineEdit::paintEvent(event);
    QPainter painter(this);
    painter.setPen(theme().faintText);
    painter.drawText(rect().adjusted(0, 0, -unitPadding, 0), Qt::AlignRight | Qt::AlignVCenter, toQt(property_.unit));
}

void NumberField::commitText() {
    const QString typed = text();
    const bool untouched = typed == (value_ ? formatNumber(*value_) : QString());
    if (untouched) {
        setModified(false);
        return;
    }
    const auto number = parseNumber(typed);
    QString fault = toQt(faultIn(property_, number ? Value(*number) : Value(typed.toStdString())).value_or(""));
    if (mayGroupThousands(typed)) {
        fault = tr("\"%1\" can be read in two ways: type %2 or %3")
                    .arg(typed, QString(typed).remove(','), QString(typed).replace(',', '.'));
    }
    if (fault.isEmpty()) {
        commit(*number);
        return;
    }
    showValue();
    QToolTip::showText(mapToGlobal(rect().bottomLeft()), plainTip(fault), this, {}, 6000);
    emit refused(fault);
}

void NumberField::commit(double value) {
    const bool differs = value_ != value;
    value_ = value;
    showValue();
    if (differs) {
        emit committed(value);
    }
}

void NumberField::showValue() {
    if (const QString shown = value_ ? formatNumber(*value_) : QString(); shown != text()) {
        setText(shown);
        setCursorPosition(hasFocus() ? static_cast<int>(shown.size()) : 0);
    }
    setModified(false);
}

} // namespace leapwright
