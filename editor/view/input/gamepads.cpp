#include "editor/view/input/gamepads.hpp"

#include <SDL.h>

#include <mutex>

namespace leapwright {
namespace {

/// In milliseconds. With no pad there is only plugging in to notice.
constexpr int pollWithPad = 12;
constexpr int pollWithoutPad = 500;

std::optional<PadButton> padButtonOf(int button) {
    static const std::map<int, PadButton> buttons{{SDL_CONTROLLER_BUTTON_A, PadButton::South},
                                                  {SDL_CONTROLLER_BUTTON_B, PadButton::East},
                                                  {SDL_CONTROLLER_BUTTON_X, PadButton::West},
                                                  {SDL_CONTROLLER_BUTTON_Y, PadButton::North},
                                                  {SDL_CONTROLLER_BUTTON_BACK, PadButton::Back},
                                                  {SDL_CONTROLLER_BUTTON_START, PadButton::Start},
                                                  {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, PadButton::LeftShoulder},
                                                  {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, PadButton::RightShoulder},
                                                  {SDL_CONTROLLER_BUTTON_DPAD_UP, PadButton::Up},
                                                  {SDL_CONTROLLER_BUTTON_DPAD_DOWN, PadButton::Down},
                                                  {SDL_CONTROLLER_BUTTON_DPAD_LEFT, PadButton::Left},
                                                  {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, PadButton::Right}};
    const auto found = buttons.find(button);
    return found == buttons.end() ? std::nullopt : std::optional(found->second);
}

} // namespace

struct Gamepads::Pad {
    std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)> controller;
};

/// SDL has one queue for the whole program, so each listener takes its own copy of the events as they are made.
struct Gamepads::Inbox {
    Inbox() { SDL_AddEventWatch(receive, this); }
    Inbox(const Inbox&) = delete;
    Inbox& operator=(const Inbox&) = delete;
    ~Inbox() { SDL_DelEventWatch(receive, this); }

    static int receive(void* self, SDL_Event* event) {
        auto& inbox = *static_cast<Inbox*>(self);
        const std::scoped_lock lock(inbox.mutex);
        inbox.events.push_back(*event);
        return 0;
    }
    std::vector<SDL_Event> take() {
        const std::scoped_lock lock(mutex);
        return std::exchange(events, {});
    }

    std::mutex mutex;
    std::vector<SDL_Event> events;
};

Gamepads::Gamepads(QObject* parent) : QObject(parent) {
    connect(&timer_, &QTimer::timeout, this, &Gamepads::poll);
}

Gamepads::~Gamepads() {
    inbox_.reset();
    pads_.clear();
    if (started_) {
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }
}

void Gamepads::setListening(bool listening) {
    if (listening == timer_.isActive()) {
        return;
    }
    if (listening) {
        // Looking for devices takes a while, so it is left to the first poll.
        timer_.start(pollWithPad);
        return;
    }
    timer_.stop();
    inbox_.reset();
    for (const auto& [button, pad] : std::set(held_)) {
        setHeld(pad, button, false);
    }
}

void Gamepads::beginListening() {
    if (!started_) {
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
        started_ = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
    }
    if (!started_) {
        timer_.stop();
        return;
    }
    // What was pressed while nobody listened is old news.
    if (!pads_.empty()) {
        SDL_GameControllerUpdate();
    }
    inbox_ = std::make_unique<Inbox>();
    for (int device = 0; device < SDL_NumJoysticks(); ++device) {
        open(device);
    }
}

void Gamepads::poll() {
    if (timer_.isActive() && !inbox_) {
        beginListening();
    }
    if (!inbox_) {
        return;
    }
    SDL_GameControllerUpdate();
    SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
    for (const SDL_Event& event : inbox_->take()) {
        handle(event);
    }
    std::vector<int> gone;
    for (const auto& [id, pad] : pads_) {
        if (SDL_GameControllerGetAttached(pad->controller.get()) == SDL_FALSE) {
            gone.push_back(id);
        }
    }
    for (const int id : gone) {
        close(id);
    }
    timer_.setInterval(anyConnected() ? pollWithPad : pollWithoutPad);
}

void Gamepads::handle(const SDL_Event& event) {
    if (!timer_.isActive()) {
        return;
    }
    if (event.type == SDL_CONTROLLERDEVICEADDED) {
        open(event.cdevice.which);
    } else if (event.type == SDL_CONTROLLERAXISMOTION) {
        moveAxis(event.caxis.which, event.caxis.axis, event.caxis.value / double{SDL_JOYSTICK_AXIS_MAX});
    } else if (event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP) {
        if (const auto button = padButtonOf(event.cbutton.button)) {
            setHeld(event.cbutton.which, *button, event.type == SDL_CONTROLLERBUTTONDOWN);
        }
    }
}

void Gamepads::open(int device) {
    const int id = SDL_JoystickGetDeviceInstanceID(device);
    if (pads_.contains(id) || SDL_IsGameController(device) == SDL_FALSE) {
        return;
    }
    if (SDL_GameController* controller = SDL_GameControllerOpen(device)) {
        pads_[id] = std::make_unique<Pad>(Pad{{controller, SDL_GameControllerClose}});
        emit connectedChanged();
    }
}

void Gamepads::close(int pad) {
    pads_.erase(pad);
    for (const auto& [button, holder] : std::set(held_)) {
        if (holder == pad) {
            setHeld(pad, button, false);
        }
    }
    emit connectedChanged();
}

void Gamepads::moveAxis(int pad, int axis, double share) {
    if (axis == SDL_CONTROLLER_AXIS_LEFTX) {
        setHeld(pad, PadButton::StickLeft, share < -deadZone_);
        setHeld(pad, PadButton::StickRight, share > deadZone_);
    } else if (axis == SDL_CONTROLLER_AXIS_LEFTY) {
        // A thumb that runs sideways strays up and down.
        const double zone = std::max(deadZone_, 0.55);
        setHeld(pad, PadButton::StickUp, share < -zone);
        setHeld(pad, PadButton::StickDown, share > zone);
    } else if (axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT || axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT) {
        // Some report the middle of their range until they are first touched.
        setHeld(pad, axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT ? PadButton::LeftTrigger : PadButton::RightTrigger,
                share > 0.55);
    }
}

void Gamepads::setHeld(int pad, PadButton button, bool held) {
    const auto anyHolds = [&] { return std::ranges::contains(held_, button, &std::pair<PadButton, int>::first); };
    const bool before = anyHolds();
    if (held) {
        held_.emplace(button, pad);
    } else {
        held_.erase({button, pad});
    }
    if (anyHolds() == before) {
        return;
    }
    if (held) {
        emit pressed(button);
    } else {
        emit released(button);
    }
}

} // namespace leapwright
