#include <ledgehound/app/input/bindings.hpp>

namespace ledgehound {

KeyBindings defaultKeyBindings() {
    KeyBindings keys;
    keys.inputsFor(Button::Left) = {SDL_SCANCODE_LEFT, SDL_SCANCODE_A};
    keys.inputsFor(Button::Right) = {SDL_SCANCODE_RIGHT, SDL_SCANCODE_D};
    keys.inputsFor(Button::Up) = {SDL_SCANCODE_UP, SDL_SCANCODE_W};
    keys.inputsFor(Button::Down) = {SDL_SCANCODE_DOWN, SDL_SCANCODE_S};
    keys.inputsFor(Button::Run) = {SDL_SCANCODE_LSHIFT, SDL_SCANCODE_RSHIFT};
    keys.inputsFor(Button::Jump) = {SDL_SCANCODE_SPACE, SDL_SCANCODE_Z};
    keys.inputsFor(Button::Dash) = {SDL_SCANCODE_C, SDL_SCANCODE_K};
    keys.inputsFor(Button::Attack) = {SDL_SCANCODE_X, SDL_SCANCODE_J};
    keys.inputsFor(Button::Interact) = {SDL_SCANCODE_E};
    keys.inputsFor(Button::Parry) = {SDL_SCANCODE_V, SDL_SCANCODE_L};
    keys.inputsFor(Button::Cast) = {SDL_SCANCODE_F, SDL_SCANCODE_I};
    keys.inputsFor(Button::Heal) = {SDL_SCANCODE_Q, SDL_SCANCODE_U};
    return keys;
}

GamepadBindings defaultGamepadBindings() {
    GamepadBindings pad;
    pad.inputsFor(Button::Left) = {GamepadInput::Left, GamepadInput::StickLeft};
    pad.inputsFor(Button::Right) = {GamepadInput::Right, GamepadInput::StickRight};
    pad.inputsFor(Button::Up) = {GamepadInput::Up, GamepadInput::StickUp};
    pad.inputsFor(Button::Down) = {GamepadInput::Down, GamepadInput::StickDown};
    pad.inputsFor(Button::Run) = {GamepadInput::LeftTrigger};
    pad.inputsFor(Button::Jump) = {GamepadInput::South};
    pad.inputsFor(Button::Dash) = {GamepadInput::East, GamepadInput::RightTrigger};
    pad.inputsFor(Button::Attack) = {GamepadInput::West};
    pad.inputsFor(Button::Interact) = {GamepadInput::North};
    pad.inputsFor(Button::Parry) = {GamepadInput::LeftShoulder};
    pad.inputsFor(Button::Cast) = {GamepadInput::RightShoulder};
    pad.inputsFor(Button::Heal) = {GamepadInput::RightStickClick};
    return pad;
}

bool isBindable(SDL_Scancode key) {
    constexpr std::array kept{SDL_SCANCODE_UNKNOWN, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_F1, SDL_SCANCODE_F5,
                              SDL_SCANCODE_F11};
    return std::ranges::count(kept, key) == 0;
}

bool isBindable(GamepadInput input) { return input != GamepadInput::Start && input != GamepadInput::Guide; }

} // namespace ledgehound
