#pragma once

#include "editor/view/input/gamepads.hpp"
#include "game/menu/menu_page.hpp"

namespace leapwright {

/// The arrows, Enter, Space and Esc always work in menus, whatever is bound to them; other keys follow the bindings.
std::optional<MenuCommand> menuCommandOf(const QKeyEvent& event, const Bindings& bindings);

/// Turns gamepads' buttons into menu commands. A direction that is held repeats.
class MenuPad : public QObject {
    Q_OBJECT

public:
    explicit MenuPad(QObject* parent);

    void setListening(bool listening);
    void configure(const Bindings& bindings, double deadZone);

signals:
    void commanded(leapwright::MenuCommand command);

private:
    void press(PadButton button);

    Gamepads gamepads_{this};
    Bindings bindings_;
    QTimer repeat_;
    MenuCommand held_ = MenuCommand::Down;
    bool listening_ = false;
};

} // namespace leapwright
