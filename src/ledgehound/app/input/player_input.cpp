#include <ledgehound/app/input/player_input.hpp>

#include <SDL_events.h>

namespace ledgehound {

void PlayerInput::setControlScheme(const ControlScheme& scheme) {
    scheme_ = scheme;
    keyboard_.bind(scheme.keyBindings);
    gamepads_.bind(scheme.gamepadBindings);
}

std::optional<GamepadInput> PlayerInput::handle(const SDL_Event& event) {
    keyboard_.handle(event);
    const auto pressed = gamepads_.handle(event);
    if (pressed || event.type == SDL_KEYDOWN) usingGamepad_ = pressed.has_value();
    return pressed;
}

Buttons PlayerInput::takeTickButtons() {
    const Buttons down = keyboard_.takeTickButtons() | gamepads_.takeTickButtons();
    suppressedButtons_ = Buttons::fromBits(suppressedButtons_.bits() & down.bits());
    Buttons held = down.without(suppressedButtons_);
    const Gamepads::StickTilt stickTilt = gamepads_.stickTilt();
    if ((!held.has(Button::Left) && !held.has(Button::Right)) || stickTilt == Gamepads::StickTilt::Partial) return held;
    if (scheme_.alwaysRun || stickTilt == Gamepads::StickTilt::Full) held.set(Button::Run);
    return held;
}

void PlayerInput::clearPresses() {
    while (ticksToConsumePresses() > 0) takeTickButtons();
    suppressedButtons_ =
        (keyboard_.takeTickButtons() | gamepads_.takeTickButtons()).without({Button::Left, Button::Right, Button::Run});
}

ButtonPrompts PlayerInput::prompts() const {
    ButtonPrompts prompts{.usingGamepad = isUsingGamepad(), .autoRunEnabled = scheme_.alwaysRun};
    if (prompts.usingGamepad) prompts.pauseButtonLabel = inputDisplayName(GamepadInput::Start, gamepads_.family());
    for (const Button button : allButtons)
        prompts.buttonLabels[static_cast<std::size_t>(button)] =
            prompts.usingGamepad
                ? inputDisplayName(scheme_.gamepadBindings.inputsFor(button).front(), gamepads_.family())
                : inputDisplayName(scheme_.keyBindings.inputsFor(button).front());
    return prompts;
}

} // namespace ledgehound
