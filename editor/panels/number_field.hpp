#pragma once

#include "core/data/property.hpp"

#include <QLineEdit>

namespace leapwright {

/// Takes a point or a comma as the decimal mark, in any locale. Nothing for other text, or for what is not finite.
std::optional<double> parseNumber(const QString& text);
/// Short, with a point.
QString formatNumber(double number);

/// A number with its unit. Enter or leaving commits, Up and Down step (by ten with Shift), Esc restores. A value that
/// the property does not allow changes nothing and brings up its name and range.
class NumberField : public QLineEdit {
    Q_OBJECT

public:
    explicit NumberField(Property property, QWidget* parent = nullptr);

    /// Nothing while it stands for several different values.
    std::optional<double> value() const { return value_; }
    /// Sends no signal, and leaves alone what is being typed.
    void setValue(std::optional<double> value);

    QSize sizeHint() const override;

signals:
    /// The user gave a new value that fits.
    void committed(double value);
    void refused(const QString& why);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void commitText();
    void commit(double value);
    void showValue();

    Property property_;
    std::optional<double> value_;
};

} // namespace leapwright
