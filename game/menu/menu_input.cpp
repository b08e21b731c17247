#include "game/menu/menu_input.hpp"

#include <QKeyEvent>

namespace leapwright {
namespace {

constexpr int repeatDelayMs = 380;
constexpr int repeatStepMs = 110;

std::optional<MenuCommand> menuCommandOf(std::optional<Control> control) {
    static const std::map<Control, MenuCommand> commands{
        {Control::Left, MenuCommand::Left},    {Control::Right, MenuCommand::Right},
        {Control::Up, MenuCommand::Up},        {Control::Down, MenuCommand::Down},
        {Control::Jump, MenuCommand::Choose},  {Control::Pause, MenuCommand::Pause},
        {Control::Restart, MenuCommand::Retry}};
    const auto found = control ? commands.find(*control) : commands.end();
    return found == commands.end() ? std::nullopt : std::optional(found->second);
}

bool isDirection(MenuCommand command) {
    return command <= MenuCommand::Down;
}

} // namespace

std::optional<MenuCommand> menuCommandOf(const QKeyEvent& event, const Bindings& bindings) {
    static const std::map<int, MenuCommand> fixed{
        {Qt::Key_Left, MenuCommand::Left},     {Qt::Key_Right, MenuCommand::Right},
        {Qt::Key_Up, MenuCommand::Up},         {Qt::Key_Down, MenuCommand::Down},
        {Qt::Key_Space, MenuCommand::Choose},  {Qt::Key_Enter, MenuCommand::Choose},
        {Qt::Key_Return, MenuCommand::Choose}, {Qt::Key_Escape, MenuCommand::Back}};
    const auto found = fixed.find(event.key());
    const auto command = found != fixed.end() ? found->second : menuCommandOf(bindings.controlOf(physicalKeyOf(event)));
    return command && (isDirection(*command) || !event.isAutoRepeat()) ? command : std::nullopt;
}

MenuPad::MenuPad(QObject* parent) : QObject(parent) {
    connect(&gamepads_, &Gamepads::pressed, this, &MenuPad::press);
    connect(&gamepads_, &Gamepads::released, &repeat_, &QTimer::stop);
    connect(&repeat_, &QTimer::timeout, this, [this] {
        repeat_.start(repeatStepMs);
        emit commanded(held_);
    });
}

void MenuPad::setListening(bool listening) {
    listening_ = listening;
    repeat_.stop();
    gamepads_.setListening(listening);
}

void MenuPad::configure(const Bindings& bindings, double deadZone) {
    if (std::exchange(bindings_, bindings) != bindings && listening_) {
        // The press that made the new binding is no command.
        setListening(false);
        setListening(true);
    }
    gamepads_.setDeadZone(deadZone);
}

void MenuPad::press(PadButton button) {
    static const std::map<PadButton, MenuCommand> fixed{
        {PadButton::Left, MenuCommand::Left},    {PadButton::StickLeft, MenuCommand::Left},
        {PadButton::Right, MenuCommand::Right},  {PadButton::StickRight, MenuCommand::Right},
        {PadButton::Up, MenuCommand::Up},        {PadButton::StickUp, MenuCommand::Up},
        {PadButton::Down, MenuCommand::Down},    {PadButton::StickDown, MenuCommand::Down},
        {PadButton::South, MenuCommand::Choose}, {PadButton::East, MenuCommand::Back}};
    const auto found = fixed.find(button);
    const auto command = found != fixed.end() ? found->second : menuCommandOf(bindings_.controlOf(button));
    if (!command) {
        return;
    }
    if (isDirection(*command)) {
        held_ = *command;
        repeat_.start(repeatDelayMs);
    }
    emit commanded(*command);
}

} // namespace leapwright
