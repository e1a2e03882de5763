#pragma once

#include <ledgehound/app/input/gamepads.hpp>
#include <ledgehound/app/input/keyboard.hpp>
#include <ledgehound/view/hud/button_prompts.hpp>

namespace ledgehound {

/// How a person has set up the controls.
struct ControlScheme {
    KeyBindings keyBindings = defaultKeyBindings();
    GamepadBindings gamepadBindings = defaultGamepadBindings();
    /// Keys and the d-pad make the player run without the run button.
    bool alwaysRun = true;

    bool operator==(const ControlScheme&) const = default;
};

/// The keyboard and the controllers together.
class PlayerInput {
public:
    void setControlScheme(const ControlScheme& scheme);
    /// Returns what the event has pressed on a controller, if anything.
    std::optional<GamepadInput> handle(const SDL_Event& event);
    /// The buttons for the next tick. Empty unless the user holds one, so a script or a replay is not disturbed.
    Buttons takeTickButtons();
    /// How many ticks must run before every press has been seen.
    int ticksToConsumePresses() const {
        return std::max(keyboard_.ticksToConsumePresses(), gamepads_.ticksToConsumePresses());
    }
    /// Call on leaving a menu: the press that closed it does not also jump.
    void clearPresses();

    ButtonPrompts prompts() const;
    /// Whether a controller was used last.
    bool isUsingGamepad() const { return usingGamepad_ && gamepads_.anyConnected(); }
    const Gamepads& gamepads() const { return gamepads_; }

private:
    ControlScheme scheme_;
    Keyboard keyboard_;
    Gamepads gamepads_;
    /// Ignored until they have been released.
    Buttons suppressedButtons_;
    bool usingGamepad_ = false;
};

} // namespace ledgehound
