#pragma once

#include <QColor>
#include <QIcon>

namespace leapwright {

/// The colours of the editor's own surfaces. Read them when painting: widgets repaint when the theme changes.
struct Theme {
    bool dark = true;
    /// From the back to the front: behind everything, panels, things on a panel, the inside of a field.
    QColor window;
    QColor panel;
    QColor raised;
    QColor field;
    QColor line;
    QColor text;
    QColor faintText;
    QColor accent;
    QColor good;
    QColor warning;
    QColor bad;
};

const Theme& theme();
/// Sets the whole application's style, palette and style sheet.
///
/// A widget's "role" property picks its look: "heading", "faint" or "error" for a label, "primary" for a button.
void applyTheme(bool dark);

/// NAME.svg of resources/icons or resources/tool_icons, 24 by 24, with "currentColor" in the theme's colour for its
/// state. It follows later changes of theme.
QIcon themedIcon(const QString& name);
/// The same in one of the theme's colours, such as `&Theme::warning`.
QIcon themedIcon(const QString& name, QColor Theme::* colour);

} // namespace leapwright
