#include <ledgehound/app/menus/menu_controller.hpp>

#include <SDL.h>
#include <gmock/gmock.h>

namespace ledgehound::gamepad_test {
namespace {

using enum Button;

struct Controller : testing::Test {
    PlayerInput input;
    SDL_Joystick* joystick = nullptr;

    Controller() { plug(); }
    ~Controller() override { unplug(); }

    void plug(Uint16 vendor = 0, Uint16 product = 0) {
        const SDL_VirtualJoystickDesc description{.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                                  .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                                  .naxes = SDL_CONTROLLER_AXIS_MAX,
                                                  .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                                  .vendor_id = vendor,
                                                  .product_id = product};
        joystick = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
        pump();
    }
    void unplug() {
        for (int index = SDL_NumJoysticks() - 1; index >= 0; --index)
            if (SDL_JoystickIsVirtual(index) == SDL_TRUE) SDL_JoystickDetachVirtual(index);
        SDL_JoystickClose(std::exchange(joystick, nullptr));
        pump();
    }
    void pump() {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) input.handle(event);
    }
    void set(SDL_GameControllerButton button, bool down) {
        SDL_JoystickSetVirtualButton(joystick, button, down ? SDL_PRESSED : SDL_RELEASED);
        pump();
    }
    Buttons tilted(double share) {
        SDL_JoystickSetVirtualAxis(joystick, SDL_CONTROLLER_AXIS_LEFTX,
                                   static_cast<Sint16>(share * SDL_JOYSTICK_AXIS_MAX));
        pump();
        return input.takeTickButtons();
    }
    void strike(SDL_Scancode key) {
        SDL_Event event{.type = SDL_KEYDOWN};
        event.key.keysym.scancode = key;
        input.handle(event);
    }
};

TEST_F(Controller, ATapShorterThanATickLastsOne) {
    set(SDL_CONTROLLER_BUTTON_A, true);
    set(SDL_CONTROLLER_BUTTON_A, false);
    EXPECT_EQ(input.takeTickButtons(), Buttons{Jump});
    EXPECT_EQ(input.takeTickButtons(), Buttons{});
}

TEST_F(Controller, TheStickRestsThenWalksThenRuns) {
    for (const bool alwaysRun : {false, true}) {
        input.setControlScheme({.alwaysRun = alwaysRun});
        EXPECT_EQ(tilted(0.2), Buttons{});
        EXPECT_EQ(tilted(0.5), Buttons{Right});
        EXPECT_EQ(tilted(-1), (Buttons{Left, Button::Run}));
    }
}

TEST_F(Controller, TheDPadRunsAlwaysOrWithTheRunButton) {
    EXPECT_EQ(input.takeTickButtons(), Buttons{});
    set(SDL_CONTROLLER_BUTTON_DPAD_RIGHT, true);
    EXPECT_EQ(input.takeTickButtons(), (Buttons{Right, Button::Run}));
    input.setControlScheme({.alwaysRun = false});
    EXPECT_EQ(input.takeTickButtons(), Buttons{Right});
    strike(SDL_SCANCODE_LSHIFT);
    EXPECT_EQ(input.takeTickButtons(), (Buttons{Right, Button::Run}));
}

TEST_F(Controller, UnpluggingReleasesItAndPluggingInWorksAgain) {
    set(SDL_CONTROLLER_BUTTON_X, true);
    EXPECT_EQ(input.takeTickButtons(), Buttons{Attack});
    unplug();
    EXPECT_EQ(input.takeTickButtons(), Buttons{});
    EXPECT_FALSE(input.prompts().usingGamepad);
    plug();
    set(SDL_CONTROLLER_BUTTON_B, true);
    EXPECT_EQ(input.takeTickButtons(), Buttons{Dash});
}

TEST_F(Controller, LosingTheFocusReleasesIt) {
    set(SDL_CONTROLLER_BUTTON_DPAD_LEFT, true);
    SDL_Event event{.type = SDL_WINDOWEVENT};
    event.window.event = SDL_WINDOWEVENT_FOCUS_LOST;
    input.handle(event);
    EXPECT_EQ(input.takeTickButtons(), Buttons{});
}

TEST_F(Controller, PromptsFollowTheDeviceLastUsedAndItsMake) {
    for (const auto& [vendor, product, jump] : {std::tuple<Uint16, Uint16, const char*>{0x045e, 0x028e, "A"},
                                                {0x054c, 0x05c4, "Cross"},
                                                {0x057e, 0x2009, "B"}}) {
        unplug();
        plug(vendor, product);
        set(SDL_CONTROLLER_BUTTON_A, true);
        EXPECT_EQ(input.prompts().labelFor(Jump), jump);
        strike(SDL_SCANCODE_X);
        EXPECT_EQ(input.prompts().labelFor(Jump), "Space");
    }
}

TEST_F(Controller, RebindsInTheMenuAndAConflictChangesPlaces) {
    UserSettings settings;
    MenuController menus{settings, input};
    menus.open(MenuPageId::Controls, {});
    menus.scroll(static_cast<int>(Jump));
    menus.press(GamepadInput::South);
    menus.press(GamepadInput::West);
    input.setControlScheme(settings.controls);
    set(SDL_CONTROLLER_BUTTON_X, true);
    EXPECT_EQ(input.takeTickButtons(), Buttons{Jump});
    set(SDL_CONTROLLER_BUTTON_A, true);
    EXPECT_EQ(input.takeTickButtons(), (Buttons{Jump, Attack}));

    menus.scroll(MenuLayout::maxVisibleRows);
    menus.press(GamepadInput::South);
    EXPECT_EQ(settings.controls, ControlScheme{});
}

} // namespace
} // namespace ledgehound::gamepad_test
