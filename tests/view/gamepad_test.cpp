#include "tests/view/support.hpp"

#include <SDL.h>

namespace leapwright::test {
namespace {

/// Plugged in for as long as it lives.
class VirtualPad {
public:
    VirtualPad() {
        SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
        device_ = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                            SDL_CONTROLLER_BUTTON_MAX, 0);
        joystick_ = SDL_JoystickOpen(device_);
    }
    VirtualPad(const VirtualPad&) = delete;
    VirtualPad& operator=(const VirtualPad&) = delete;
    ~VirtualPad() {
        SDL_JoystickClose(joystick_);
        SDL_JoystickDetachVirtual(device_);
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }

    void set(SDL_GameControllerButton button, bool held) {
        SDL_JoystickSetVirtualButton(joystick_, button, held ? 1 : 0);
        SDL_JoystickUpdate();
    }
    void push(double share) {
        SDL_JoystickSetVirtualAxis(joystick_, SDL_CONTROLLER_AXIS_LEFTX, static_cast<Sint16>(share * 32767));
    }

private:
    int device_ = 0;
    SDL_Joystick* joystick_ = nullptr;
};

class Gamepad : public InWindow {
protected:
    void plugIn() {
        pad.emplace();
        session.tick(2);
    }

    std::optional<VirtualPad> pad;
};

TEST_F(Gamepad, PluggedInDuringPlayItMovesBeyondTheDeadZoneAndUnpluggedLetsGo) {
    play();
    plugIn();
    pad->push(0.2);
    EXPECT_EQ(nextKeys(), "");
    pad->push(-0.9);
    EXPECT_EQ(nextKeys(), "L");
    pad.reset();
    EXPECT_EQ(nextKeys(), "");
}

TEST_F(Gamepad, ATapBetweenTicksJumpsAndStartPauses) {
    play();
    plugIn();
    pad->set(SDL_CONTROLLER_BUTTON_A, true);
    pad->set(SDL_CONTROLLER_BUTTON_A, false);
    EXPECT_EQ(nextKeys(), "J");
    pad->set(SDL_CONTROLLER_BUTTON_START, true);
    session.advance(0);
    EXPECT_EQ(session.state(), PlaySession::State::Paused);
}

TEST_F(Gamepad, FinishesALevel) {
    Level level;
    put(level, "start", {40, 288, 0, 0});
    put(level, "platform", {0, 304, 1280, 56});
    put(level, "platform", {160, 256, 32, 48});
    put(level, "goal", {320, 240, 48, 64});
    play(level);
    plugIn();
    pad->push(1);
    session.tick(120);
    EXPECT_EQ(session.state(), PlaySession::State::Playing);
    pad->set(SDL_CONTROLLER_BUTTON_A, true);
    session.tick(120);
    EXPECT_EQ(session.state(), PlaySession::State::Finished);
}

} // namespace
} // namespace leapwright::test
