#pragma once

#include "game/menu/menu_page.hpp"

#include <QWidget>

class QAbstractButton;

namespace leapwright {

/// Dresses an ordinary widget in the menus' colours, and lets their commands move among its buttons.
class FramedPanel : public QWidget {
public:
    /// While `isBusy` gives true, as when the content waits for a key, commands are ignored.
    FramedPanel(QWidget* content, std::function<bool()> isBusy);

    void fit(const QRectF& place, double scale);
    /// Focuses the first button.
    void enter();
    bool isEntered() const { return focusedButton() != nullptr; }
    /// False if the command is for the page around it.
    bool obey(MenuCommand command);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QList<QAbstractButton*> buttons() const;
    QAbstractButton* focusedButton() const;

    std::function<bool()> isBusy_;
};

} // namespace leapwright
