#pragma once

#include <QColor>
#include <QString>

class QAction;
class QLabel;
class QToolButton;

namespace leapwright {

/// Shows its text as it is, and is cut short rather than widen its dock. `role` is as for applyTheme.
QLabel* makeLabel(const QString& text = {}, const char* role = "");
QToolButton* makeIconButton(const QString& icon, const QString& name);
QToolButton* makeActionButton(QAction* action);

QColor faded(QColor colour, double opacity);

/// With at most so many decimals, and no trailing zeros.
QString shortNumber(double number, int decimals = 2);

} // namespace leapwright
