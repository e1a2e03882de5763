#include <ledgehound/app/play/input/bindings.hpp>

namespace ledgehound {

KeyBindings defaultKeys() {
    KeyBindings keys;
    keys.of(Button::Left) = {SDL_SCANCODE_LEFT, SDL_SCANCODE_A};
    keys.of(Button::Right) = {SDL_SCANCODE_RIGHT, SDL_SCANCODE_D};
    keys.of(Button::Up) = {SDL_SCANCODE_UP, SDL_SCANCODE_W};
    keys.of(Button::Down) = {SDL_SCANCODE_DOWN, SDL_SCANCODE_S};
    keys.of(Button::Run) = {SDL_SCANCODE_LSHIFT, SDL_SCANCODE_RSHIFT};
    keys.of(Button::Jump) = {SDL_SCANCODE_SPACE, SDL_SCANCODE_Z};
    keys.of(Button::Dash) = {SDL_SCANCODE_C, SDL_SCANCODE_K};
    keys.of(Button::Attack) = {SDL_SCANCODE_X, SDL_SCANCODE_J};
    keys.of(Button::Interact) = {SDL_SCANCODE_E};
    return keys;
}

PadBindings defaultPad() {
    PadBindings pad;
    pad.of(Button::Left) = {PadInput::Left, PadInput::TiltLeft};
    pad.of(Button::Right) = {PadInput::Right, PadInput::TiltRight};
    pad.of(Button::Up) = {PadInput::Up, PadInput::TiltUp};
    pad.of(Button::Down) = {PadInput::Down, PadInput::TiltDown};
    pad.of(Button::Run) = {PadInput::LeftTrigger};
    pad.of(Button::Jump) = {PadInput::South};
    pad.of(Button::Dash) = {PadInput::East, PadInput::RightTrigger};
    pad.of(Button::Attack) = {PadInput::West};
    pad.of(Button::Interact) = {PadInput::North};
    return pad;
}

bool isBindable(SDL_Scancode key) {
    constexpr std::array kept{SDL_SCANCODE_UNKNOWN, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_F1, SDL_SCANCODE_F5,
                              SDL_SCANCODE_F11};
    return std::ranges::count(kept, key) == 0;
}

bool isBindable(PadInput input) { return input != PadInput::Start && input != PadInput::Guide; }

} // namespace ledgehound
