#include "tests/game/window/game_fixture.hpp"

#include <SDL.h>

namespace leapwright::test {
namespace {

class VirtualPad {
public:
    VirtualPad() {
        SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
        device_ = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                            SDL_CONTROLLER_BUTTON_MAX, 0);
        stick_ = SDL_JoystickOpen(device_);
    }
    VirtualPad(const VirtualPad&) = delete;
    VirtualPad& operator=(const VirtualPad&) = delete;
    ~VirtualPad() {
        SDL_JoystickClose(stick_);
        SDL_JoystickDetachVirtual(device_);
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }

    void push(Sint16 sideways) { SDL_JoystickSetVirtualAxis(stick_, SDL_CONTROLLER_AXIS_LEFTX, sideways); }
    void hold(SDL_GameControllerButton button, bool held) {
        SDL_JoystickSetVirtualButton(stick_, button, held ? 1 : 0);
    }

private:
    int device_ = -1;
    SDL_Joystick* stick_ = nullptr;
};

TEST_F(GameTest, AGamepadPluggedInLateWorksTheMenusAndFinishesALevel) {
    Level hurdle = strollLevel("one");
    put(hurdle, "platform", {180, 256, 24, 48});
    ASSERT_TRUE(saveLevel(hurdle, pack.levels[0].file));
    launch();
    VirtualPad pad;
    const auto settle = [&] {
        for (Gamepads* listener : window->findChildren<Gamepads*>()) {
            listener->poll();
        }
        session().advance(0);
    };
    const auto tap = [&](SDL_GameControllerButton button) {
        for (const bool held : {true, false}) {
            settle();
            pad.hold(button, held);
            settle();
        }
    };
    tap(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    tap(SDL_CONTROLLER_BUTTON_A);
    EXPECT_EQ(pageId(), "levels");
    tap(SDL_CONTROLLER_BUTTON_A);
    ASSERT_EQ(pageId(), "");
    session().tick(5);
    EXPECT_TRUE(session().run().player.grounded) << "the press that chose the level is no jump";

    for (const char* next : {"pause", ""}) {
        tap(SDL_CONTROLLER_BUTTON_START);
        ASSERT_EQ(pageId(), next);
    }
    pad.push(SDL_JOYSTICK_AXIS_MAX);
    settle();
    session().tick(100);
    EXPECT_EQ(session().run().player.position.x, 168);
    tap(SDL_CONTROLLER_BUTTON_A);
    session().tick(100);
    pad.push(0);
    ASSERT_TRUE(reaches("finish"));
    tap(SDL_CONTROLLER_BUTTON_B);
    EXPECT_TRUE(card(1).finished);
}

} // namespace
} // namespace leapwright::test
