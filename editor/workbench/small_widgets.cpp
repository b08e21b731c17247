#include "editor/workbench/small_widgets.hpp"

#include "editor/panels/number_field.hpp"
#include "editor/panels/panel.hpp"

#include <QLabel>
#include <QToolButton>

namespace leapwright {

QLabel* makeLabel(const QString& text, const char* role) {
    QLabel* label = plainText(text, role);
    label->setMinimumWidth(1);
    return label;
}

QToolButton* makeIconButton(const QString& icon, const QString& name) {
    QToolButton* button = iconButton(icon, name);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QToolButton* makeActionButton(QAction* action) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setIconSize({16, 16});
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QColor faded(QColor colour, double opacity) {
    colour.setAlphaF(static_cast<float>(colour.alphaF() * opacity));
    return colour;
}

QString shortNumber(double number, int decimals) {
    return formatNumber(QString::number(number, 'f', decimals).toDouble());
}

} // namespace leapwright
