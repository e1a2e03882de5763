#include <ledgehound/app/play/input/player_input.hpp>

#include <SDL_events.h>

namespace ledgehound {

void PlayerInput::use(const ControlScheme& scheme) {
    scheme_ = scheme;
    keyboard_.bind(scheme.keys);
    gamepads_.bind(scheme.pad);
}

std::optional<PadInput> PlayerInput::handle(const SDL_Event& event) {
    keyboard_.handle(event);
    const auto pressed = gamepads_.handle(event);
    if (pressed || event.type == SDL_KEYDOWN) onController_ = pressed.has_value();
    return pressed;
}

Buttons PlayerInput::take() {
    const Buttons down = keyboard_.take() | gamepads_.take();
    muted_ = Buttons::fromBits(muted_.bits() & down.bits());
    Buttons held = down.without(muted_);
    const Gamepads::Tilt tilt = gamepads_.tilt();
    if ((!held.has(Button::Left) && !held.has(Button::Right)) || tilt == Gamepads::Tilt::Partial) return held;
    if (scheme_.alwaysRun || tilt == Gamepads::Tilt::Full) held.set(Button::Run);
    return held;
}

void PlayerInput::forgetPresses() {
    while (ticksWanted() > 0) take();
    muted_ = (keyboard_.take() | gamepads_.take()).without({Button::Left, Button::Right, Button::Run});
}

Prompts PlayerInput::prompts() const {
    Prompts prompts{.controller = onController(), .alwaysRuns = scheme_.alwaysRun};
    if (prompts.controller) prompts.pause = legendOf(PadInput::Start, gamepads_.family());
    for (const Button button : everyButton)
        prompts.buttons[static_cast<std::size_t>(button)] =
            prompts.controller ? legendOf(scheme_.pad.of(button).front(), gamepads_.family())
                               : legendOf(scheme_.keys.of(button).front());
    return prompts;
}

} // namespace ledgehound
