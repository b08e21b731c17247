#pragma once

#include "core/movement/keys.hpp"
#include "editor/view/input/gamepads.hpp"

#include <variant>

namespace leapwright {

class LevelView;

/// Turns the keys pressed anywhere in a view's window, and gamepads, into what each tick is given.
class PlayInput : public QObject {
    Q_OBJECT

public:
    enum class Reach : std::uint8_t {
        Nothing,
        /// Pause and Restart, unless text is being typed.
        Commands,
        Everything,
    };

    explicit PlayInput(LevelView* view);

    void setBindings(Bindings bindings, double deadZone);
    /// Taking less than before lets go of every key.
    void setReach(Reach reach);
    void poll() { gamepads_.poll(); }
    /// Call once for each tick: a press counts for one at least, however soon it ended.
    Keys takeKeys(bool upJumps);

signals:
    void commanded(leapwright::Control control);
    void focusLost();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    using Source = std::variant<Qt::Key, PadButton>;
    struct Held {
        Control control = Control::Left;
        /// Whether a key for Up jumps is settled at its first tick, so that leaving a ladder does not jump.
        std::optional<bool> jumps;
    };

    bool filterKey(QKeyEvent& event, const QWidget& receiver);
    bool takes(const QKeyEvent& event, Control control, const QWidget& receiver) const;
    void press(Source source, Control control);
    void letGo();

    LevelView* view_;
    Bindings bindings_ = Bindings::standard();
    Gamepads gamepads_;
    std::map<Source, Held> held_;
    /// Presses that no tick has seen yet.
    std::vector<std::pair<Source, Control>> fresh_;
    Keys lastKeys_;
    Reach reach_ = Reach::Nothing;
};

} // namespace leapwright
