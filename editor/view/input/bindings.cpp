#include "editor/view/input/bindings.hpp"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QKeySequence>

#include <string_view>

namespace leapwright {
namespace {

/// The keys whose letters change with the layout, row by row, with the scan code of each row's first.
constexpr std::array<std::pair<quint32, std::string_view>, 4> keyboardRows{
    {{2, "1234567890-="}, {16, "QWERTYUIOP[]"}, {30, "ASDFGHJKL;'`"}, {43, "\\ZXCVBNM,./"}}};

#if defined(Q_OS_WIN)
constexpr std::optional<quint32> scanCodeBias = 0;
#elif defined(Q_OS_MACOS)
constexpr std::optional<quint32> scanCodeBias;
#else
constexpr std::optional<quint32> scanCodeBias = 8;
#endif

template <class Input>
std::optional<Control> controlIn(const std::map<Input, Control>& map, Input input) {
    const auto found = map.find(input);
    return found == map.end() ? std::nullopt : std::optional(found->second);
}

template <class Input>
std::vector<Input> inputsIn(const std::map<Input, Control>& map, Control control) {
    std::vector<Input> inputs;
    for (const auto& [input, bound] : map) {
        if (bound == control) {
            inputs.push_back(input);
        }
    }
    return inputs;
}

} // namespace

Bindings Bindings::standard() {
    return {.keys = {{Qt::Key_Left, Control::Left},
                     {Qt::Key_A, Control::Left},
                     {Qt::Key_Right, Control::Right},
                     {Qt::Key_D, Control::Right},
                     {Qt::Key_Up, Control::Up},
                     {Qt::Key_W, Control::Up},
                     {Qt::Key_Down, Control::Down},
                     {Qt::Key_S, Control::Down},
                     {Qt::Key_Space, Control::Jump},
                     {Qt::Key_Z, Control::Jump},
                     {Qt::Key_Shift, Control::Action},
                     {Qt::Key_X, Control::Action},
                     {Qt::Key_Escape, Control::Pause},
                     {Qt::Key_P, Control::Pause},
                     {Qt::Key_R, Control::Restart}},
            .buttons = {{PadButton::Left, Control::Left},
                        {PadButton::StickLeft, Control::Left},
                        {PadButton::Right, Control::Right},
                        {PadButton::StickRight, Control::Right},
                        {PadButton::Up, Control::Up},
                        {PadButton::StickUp, Control::Up},
                        {PadButton::Down, Control::Down},
                        {PadButton::StickDown, Control::Down},
                        {PadButton::South, Control::Jump},
                        {PadButton::West, Control::Action},
                        {PadButton::RightTrigger, Control::Action},
                        {PadButton::Start, Control::Pause},
                        {PadButton::Back, Control::Restart}}};
}

std::optional<Control> Bindings::controlOf(Qt::Key key) const {
    return controlIn(keys, key);
}

std::optional<Control> Bindings::controlOf(PadButton button) const {
    return controlIn(buttons, button);
}

std::vector<Qt::Key> Bindings::keysFor(Control control) const {
    return inputsIn(keys, control);
}

std::vector<PadButton> Bindings::buttonsFor(Control control) const {
    return inputsIn(buttons, control);
}

Qt::Key physicalKeyOf(const QKeyEvent& event) {
    for (const auto& [first, letters] : keyboardRows) {
        if (const quint32 column = event.nativeScanCode() - scanCodeBias.value_or(0) - first;
            scanCodeBias && column < letters.size()) {
            return static_cast<Qt::Key>(letters[column]);
        }
    }
    return static_cast<Qt::Key>(event.key());
}

QString titleOf(Control control) {
    constexpr std::array titles{QT_TRANSLATE_NOOP("Bindings", "Left"),  QT_TRANSLATE_NOOP("Bindings", "Right"),
                                QT_TRANSLATE_NOOP("Bindings", "Up"),    QT_TRANSLATE_NOOP("Bindings", "Down"),
                                QT_TRANSLATE_NOOP("Bindings", "Jump"),  QT_TRANSLATE_NOOP("Bindings", "Dash or run"),
                                QT_TRANSLATE_NOOP("Bindings", "Pause"), QT_TRANSLATE_NOOP("Bindings", "Restart")};
    return QCoreApplication::translate("Bindings", titles.at(static_cast<std::size_t>(control)));
}

QString titleOf(PadButton button) {
    constexpr std::array titles{"A",
                                "B",
                                "X",
                                "Y",
                                QT_TRANSLATE_NOOP("Bindings", "Back"),
                                QT_TRANSLATE_NOOP("Bindings", "Start"),
                                "LB",
                                "RB",
                                "LT",
                                "RT",
                                QT_TRANSLATE_NOOP("Bindings", "Pad up"),
                                QT_TRANSLATE_NOOP("Bindings", "Pad down"),
                                QT_TRANSLATE_NOOP("Bindings", "Pad left"),
                                QT_TRANSLATE_NOOP("Bindings", "Pad right"),
                                QT_TRANSLATE_NOOP("Bindings", "Stick up"),
                                QT_TRANSLATE_NOOP("Bindings", "Stick down"),
                                QT_TRANSLATE_NOOP("Bindings", "Stick left"),
                                QT_TRANSLATE_NOOP("Bindings", "Stick right")};
    return QCoreApplication::translate("Bindings", titles.at(static_cast<std::size_t>(button)));
}

QString titleOf(Qt::Key key) {
    return QKeySequence(key).toString(QKeySequence::NativeText);
}

} // namespace leapwright
