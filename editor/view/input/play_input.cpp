#include "editor/view/input/play_input.hpp"

#include "editor/view/level_view.hpp"

#include <QApplication>
#include <QKeyEvent>

namespace leapwright {
namespace {

bool isCommand(Control control) {
    return control == Control::Pause || control == Control::Restart;
}

Keys keysOfControl(Control control, bool upJumps) {
    constexpr std::array keys{Key::Left, Key::Right, Key::Up, Key::Down, Key::Jump, Key::Action};
    return control == Control::Up && upJumps ? Key::Up | Key::Jump : keys.at(static_cast<std::size_t>(control));
}

bool isShortcut(const QKeyEvent& event) {
    const bool isModifier = event.key() == Qt::Key_Control || event.key() == Qt::Key_Alt || event.key() == Qt::Key_Meta;
    return !isModifier && event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
}

} // namespace

PlayInput::PlayInput(LevelView* view) : view_(view) {
    connect(&gamepads_, &Gamepads::pressed, this, [this](PadButton button) {
        if (const auto control = bindings_.controlOf(button)) {
            press(button, *control);
        }
    });
    connect(&gamepads_, &Gamepads::released, this, [this](PadButton button) { held_.erase(button); });
}

void PlayInput::setBindings(Bindings bindings, double deadZone) {
    bindings_ = std::move(bindings);
    gamepads_.setDeadZone(deadZone);
}

void PlayInput::setReach(Reach reach) {
    if (reach < reach_) {
        letGo();
    }
    reach_ = reach;
    if (reach == Reach::Nothing) {
        qApp->removeEventFilter(this);
    } else {
        qApp->installEventFilter(this);
    }
    gamepads_.setListening(reach != Reach::Nothing);
}

void PlayInput::letGo() {
    held_.clear();
    fresh_.clear();
    lastKeys_ = {};
}

void PlayInput::press(Source source, Control control) {
    if (isCommand(control)) {
        emit commanded(control);
    } else if (reach_ == Reach::Everything) {
        held_[source] = {control};
        fresh_.emplace_back(source, control);
    }
}

Keys PlayInput::takeKeys(bool upJumps) {
    // Pushing a stick up aims; it does not jump.
    const auto jumps = [upJumps](Source source) { return upJumps && std::holds_alternative<Qt::Key>(source); };
    Keys keys;
    for (auto& [source, held] : held_) {
        held.jumps = held.jumps.value_or(jumps(source));
        keys = keys | keysOfControl(held.control, *held.jumps);
    }
    // The rules see a press only after a tick without the key, so one that comes sooner waits for such a tick.
    const Keys pressable = Key::Jump | Key::Action;
    Keys postponed;
    std::erase_if(fresh_, [&](const auto& press) {
        const Keys pressed = keysOfControl(press.second, jumps(press.first));
        const Keys tooSoon = Keys::fromBits(pressed.bits & lastKeys_.bits & pressable.bits);
        postponed = postponed | tooSoon;
        keys = keys | pressed;
        return tooSoon == Keys();
    });
    lastKeys_ = keys.without(postponed);
    return lastKeys_;
}

bool PlayInput::takes(const QKeyEvent& event, Control control, const QWidget& receiver) const {
    if (receiver.window() != view_->window() || isShortcut(event) ||
        (event.key() == Qt::Key_Escape && view_->isDragging())) {
        return false;
    }
    return reach_ == Reach::Everything || (isCommand(control) && !receiver.testAttribute(Qt::WA_InputMethodEnabled));
}

bool PlayInput::filterKey(QKeyEvent& event, const QWidget& receiver) {
    const Qt::Key key = physicalKeyOf(event);
    if (event.type() == QEvent::KeyRelease) {
        // Whoever receives it, or a key would stick when it is let go over a menu.
        return event.isAutoRepeat() ? held_.contains(key) : held_.erase(key) > 0;
    }
    const std::optional<Control> control = bindings_.controlOf(key);
    if (!control || !takes(event, *control, receiver)) {
        return false;
    }
    if (event.type() == QEvent::ShortcutOverride) {
        event.accept();
    } else if (!event.isAutoRepeat()) {
        press(key, *control);
    } else if (!isCommand(*control)) {
        // It was down before play began or went on.
        held_.try_emplace(key, Held{*control});
    }
    return true;
}

bool PlayInput::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::KeyPress || type == QEvent::KeyRelease || type == QEvent::ShortcutOverride) {
        return watched->isWidgetType() && filterKey(*static_cast<QKeyEvent*>(event), *static_cast<QWidget*>(watched));
    }
    if ((type == QEvent::WindowDeactivate || type == QEvent::Hide) && watched == view_) {
        letGo();
        emit focusLost();
    }
    return false;
}

} // namespace leapwright
