#pragma once

#include <QString>

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <vector>

class QKeyEvent;

namespace leapwright {

enum class Control : std::uint8_t { Left, Right, Up, Down, Jump, Action, Pause, Restart };

inline constexpr std::array allControls{Control::Left, Control::Right,  Control::Up,    Control::Down,
                                        Control::Jump, Control::Action, Control::Pause, Control::Restart};

/// A gamepad's buttons by their places. The left stick and the triggers count as buttons past the dead zone.
enum class PadButton : std::uint8_t {
    South,
    East,
    West,
    North,
    Back,
    Start,
    LeftShoulder,
    RightShoulder,
    LeftTrigger,
    RightTrigger,
    Up,
    Down,
    Left,
    Right,
    StickUp,
    StickDown,
    StickLeft,
    StickRight,
};

/// Which keys and buttons do what. Each does one thing; a control may have several.
struct Bindings {
    /// By the key that a US keyboard has in that place.
    std::map<Qt::Key, Control> keys;
    std::map<PadButton, Control> buttons;

    static Bindings standard();
    std::optional<Control> controlOf(Qt::Key key) const;
    std::optional<Control> controlOf(PadButton button) const;
    std::vector<Qt::Key> keysFor(Control control) const;
    std::vector<PadButton> buttonsFor(Control control) const;

    bool operator==(const Bindings&) const = default;
};

/// The key that a US keyboard has in the place of the one pressed, whatever the layout.
Qt::Key physicalKeyOf(const QKeyEvent& event);

QString titleOf(Control control);
QString titleOf(PadButton button);
QString titleOf(Qt::Key key);

} // namespace leapwright
